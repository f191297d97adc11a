#pragma once

#include "compare/history.h"

namespace relscope {

/// The net change of one module or component. An empty version means absent, or not stated.
struct DependencyDelta {
    enum class Direction : quint8 { Downgraded, Upgraded, Changed, Added, Removed, Unchanged };

    QString name;
    QString from;
    QString to;
    Direction direction = Direction::Changed;
    /// Where upstream shows the difference; empty when unknown.
    QString url;
    /// The line that states the version at the target, or else at the start.
    SourceSpan source;
};

DependencyDelta::Direction directionOf(const QString &from, const QString &to);
/// One release's own entry.
DependencyDelta deltaOf(const DependencyChange &change);
QString directionId(DependencyDelta::Direction direction);

/// The version that a history's newest list gives a module. Empty when it was removed; nothing when no list has it.
std::optional<QString> moduleVersionIn(const Changelog &changelog, const ReleaseSet &history, const QString &module);

/// One row for each module whose version differs between two histories, by name.
QList<DependencyDelta> compareDependencies(const Changelog &changelog, const ReleaseSet &from, const ReleaseSet &to);

} // namespace relscope
