#pragma once

#include "compare/trace.h"
#include "models/cell.h"

namespace relscope {

/// One point on the timeline of a trace.
struct Milestone {
    Line line;
    QString when;
    QString label;
    /// Its successor, or its program or kind.
    QString remark;
    Tone tone = Tone::Plain;
    bool ends = false;
    std::optional<NoteIndex> note;
    /// The facts know of it, and no note tells of it.
    bool isUntold = false;
};

/// Oldest first. Where the facts reach, they stand for the notes.
QList<Milestone> milestonesOf(const Catalog &catalog, const Trace &trace);

} // namespace relscope
