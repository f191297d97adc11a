#pragma once

#include "present/agenda.h"

namespace relscope {

/// What the window and the decision report say of an entry. All but the first two are Markdown.
struct EntryWords {
    /// "May break"
    QString label;
    /// "New default"; may be empty.
    QString qualifier;
    QString text;
    /// What was inferred about it, a line each.
    QStringList remarks;
    /// Where it is known from, with links.
    QString credit;
};

EntryWords wordsOf(const Plan &plan, const PlanEntry &entry);
/// The entry in one line of plain text.
QString entryLine(const Plan &plan, const PlanEntry &entry, int length);
/// "deploy/job.yaml:3"
QString relativePlace(const Plan &plan, const Finding &finding);
/// The mark that all of an entry's items have. Where they differ, it has only the entry's state.
Mark sharedMark(const Plan &plan, const PlanEntry &entry);
/// What the plan rests on beside the notes: the cluster and the files. Empty when it is the notes alone.
QStringList checkedLines(const Plan &plan);
/// A warning of the plan, with relative paths.
QString warningText(const Plan &plan, const Message &warning);

} // namespace relscope
