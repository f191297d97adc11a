#pragma once

#include "compare/impact.h"

namespace relscope {

/// One step in the life of a thing, by the facts.
struct TraceStep {
    /// It has this one step.
    FactChange change;
    std::optional<NoteIndex> note;
};

/// The life of a subject across all releases.
struct Trace {
    QString name;
    /// Oldest first. A pre-release's copy of a note is left out where its final release has it too.
    QList<Event> events;
    /// Oldest first.
    QList<TraceStep> steps;
    /// No note has it as a subject, so `events` are the notes that have its text.
    bool byText = false;
    /// When there is nothing else: the known names that are nearest.
    QStringList suggestions;

    bool isEmpty() const { return events.isEmpty() && steps.isEmpty(); }
};

/// Case does not matter, nor do a flag's dashes.
Trace traceOf(const Catalog &catalog, const QString &name);

/// Every name that the facts or the notes know, sorted. Slow enough for a worker.
QStringList traceableNames(const Catalog &catalog);

} // namespace relscope
