#pragma once

#include "models/recordmodel.h"
#include "session/plan.h"

namespace relscope {

RecordTable markTable(const Plan &plan);

} // namespace relscope
