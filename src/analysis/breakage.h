#pragma once

#include "analysis/subjects.h"

namespace relscope {

/// Relscope's own judgement of whether a note may break something that users rely on.
struct Breakage {
    /// The words that suggest it, as places in the note's text. Empty when nothing does.
    QList<TextRange> triggers;
    /// Higher is graver. What concerns only Go or plugin authors, or says that no action is needed, is below zero.
    int rank = 0;
    /// All that goes is the gate of a feature that graduated long before.
    bool routine = false;

    bool mayBreak() const { return !triggers.isEmpty(); }
};

Breakage judgeBreakage(const Note &note, const QList<Subject> &subjects);

/// "removed, no longer supported"
QString triggerWords(const Note &note, const Breakage &breakage);

} // namespace relscope
