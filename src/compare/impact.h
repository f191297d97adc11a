#pragma once

#include "compare/comparison.h"

namespace relscope {

/// What one note does to a subject.
struct Event {
    NoteIndex note = 0;
    Subject subject;
};

/// The net change of one subject over a comparison.
struct Impact {
    /// The event that decides the net change, with what the others add to it.
    Event net;
    /// Oldest first.
    QList<Event> events;
    /// A removal that a later note undoes; `net` is then the later one.
    std::optional<Event> undone;

    QList<NoteIndex> notes() const;
};

/// One row for each subject of the new notes, removals and renames first. A flag has a row for each program.
QList<Impact> impactOf(const Comparison &comparison, bool withIdentifiers = false);

} // namespace relscope
