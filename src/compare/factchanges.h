#pragma once

#include "compare/comparison.h"
#include "project/facts.h"

namespace relscope {

/// What the facts say happens to one thing over some lines.
struct FactChange {
    Fact fact;
    /// Of all the facts that change in just this way: subcommands of one program, or kinds of one API version.
    QStringList scopes;
    /// Nothing when it does not exist at the start.
    std::optional<FactState> before;
    /// The states that it enters on the way, oldest first. Empty when it stays as it is.
    QList<FactState> steps;

    FactState after() const { return steps.isEmpty() ? before.value_or(fact.states.first()) : steps.last(); }
    /// The state from which the step at a position starts.
    std::optional<FactState> stateBefore(qsizetype step) const { return step == 0 ? before : steps[step - 1]; }
    /// The step that says most about the net change.
    FactState decisiveStep() const;
    /// A step at which it stops working, where it works again at the end.
    std::optional<FactState> undoneLoss() const;
};

/// The way of one fact from a line to a later one. A step that may lie on the way is taken to.
FactChange changeOfFact(const Facts &facts, const Fact &fact, const Line &from, const Line &to);
/// Joins the changes that differ only in their subcommand or kind. Those of one name must stand together.
QList<FactChange> joinAlike(const QList<FactChange> &changes);

/// A change in the terms of the notes.
SubjectChange changeBetween(FactType type, const std::optional<FactState> &before, const FactState &after);
SubjectType subjectTypeOf(FactType type);
Subject subjectOf(const FactChange &change);

/// The release of a comparison with which a state may first be there.
ReleaseIndex releaseBringing(const Comparison &comparison, const FactState &state);

/// Says which lines of a comparison rest on the notes alone, and which facts could not be used.
Messages factWarnings(const Comparison &comparison);

} // namespace relscope
