#pragma once

#include "compare/impact.h"

namespace relscope {

/// The life of a subject across all releases.
struct Trace {
    QString name;
    /// Oldest first. A pre-release's copy of a note is left out where its final release has it too.
    QList<Event> events;
    /// When there are no events: the known names that are nearest.
    QStringList suggestions;
};

/// Case does not matter, nor do a flag's dashes.
Trace traceOf(const Catalog &catalog, const QString &name);

} // namespace relscope
