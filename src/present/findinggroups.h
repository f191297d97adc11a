#pragma once

#include "session/plan.h"

namespace relscope {

struct FindingGroup {
    QString title;
    PlanItems items;
};

/// The plan's findings in its grouping. By change, the findings of a group share all but their place.
QList<FindingGroup> findingGroups(const Plan &plan);

QString groupingLabel(FindingGrouping grouping);

/// For each path, as few of its last parts as tell it from the others.
QHash<QString, QString> distinguishingPaths(const QStringList &paths);

} // namespace relscope
