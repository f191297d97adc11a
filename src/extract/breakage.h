#pragma once

#include "extract/subjects.h"

namespace relscope {

/// Relscope's own judgement of whether a note may break something that users rely on.
struct Breakage {
    /// The words that suggest it, as places in the note's text. Empty when nothing does.
    QList<TextRange> triggers;
    /// Higher is graver.
    int rank = 0;
    /// It concerns only Go or plugin authors, or says that no action is needed.
    bool sparesOperators = false;
    /// All that goes is the gate of a feature that graduated long before.
    bool routine = false;

    bool mayBreak() const { return !triggers.isEmpty(); }
    /// For sorting. Higher is graver, and what spares operators is below all else.
    std::pair<bool, int> gravity(int bonus = 0) const { return {!sparesOperators, rank + bonus}; }
};

Breakage judgeBreakage(const Note &note, const QList<Subject> &subjects, const Profile &profile);

/// "removed, no longer supported"
QString triggerWords(const Note &note, const Breakage &breakage);

} // namespace relscope
