#pragma once

#include "models/recordmodel.h"
#include "session/plan.h"

namespace relscope {

/// The conflicts of versions, the findings in the plan's grouping, and all that was not checked.
RecordTable findingTable(const Plan &plan);

} // namespace relscope
