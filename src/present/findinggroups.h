#pragma once

#include "session/plan.h"

namespace relscope {

struct FindingGroup {
    QString title;
    PlanItems items;
};

/// By change, the findings of a group share all but their place.
QList<FindingGroup> findingGroups(const Plan &plan, PlanItems items, FindingGrouping grouping);

} // namespace relscope
