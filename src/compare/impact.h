#pragma once

#include "compare/factchanges.h"
#include "compare/noteimpact.h"
#include "query/query.h"

namespace relscope {

/// The net change of one thing over a comparison, from the facts and the notes together.
struct Impact {
    /// The net change. Where a note and a fact disagree, it is the fact's.
    Subject subject;
    ReleaseIndex release = 0;
    /// The note that tells of the net change.
    std::optional<NoteIndex> note;
    /// What the notes say of it, oldest first.
    QList<Event> events;
    /// All notes of the range that name it, `note` first.
    QList<NoteIndex> notes;

    /// What the facts know of it, whether or not it changes.
    std::optional<FactChange> fact;
    /// Whether the facts decide the net change. If not, the notes do.
    bool byFact = false;
    /// A note which says that it is gone, though the target has it.
    std::optional<Event> contradicted;

    /// A removal on the way that does not last.
    struct Undone {
        Subject subject;
        ReleaseIndex release = 0;
        std::optional<NoteIndex> note;
    };
    std::optional<Undone> undone;

    /// The worst that happens to it on the way.
    SubjectChange gravestChange() const { return undone ? undone->subject.change : subject.change; }
    /// A row with notes passes a query if one of them does.
    bool matches(const Catalog &catalog, const Query &query) const;
    /// The notes mention it, and that is all.
    bool isIdle() const { return gravestChange() == SubjectChange::Mentioned && !byFact && !contradicted; }
};

enum class ImpactUse : quint8 {
    /// One row for subcommands and kinds that change alike, and none for a plain name that only notes know.
    Reading,
    /// One row for each fact. A pre-release is taken to have none of its line's changes yet.
    Checking,
};

/// One row for each thing that the facts change or the new notes name, removals and renames first.
QList<Impact> impactOf(const Comparison &comparison, ImpactUse use = ImpactUse::Reading);

/// The line with whose facts a comparison starts.
Line firstLineOf(const Comparison &comparison, ImpactUse use);

} // namespace relscope
