#pragma once

#include "models/recordmodel.h"
#include "session/plan.h"

namespace relscope {

RecordTable impactTable(const Comparison &comparison);
RecordTable findingTable(const Plan &plan);
RecordTable markTable(const Plan &plan);

Tone changeTone(SubjectChange change);

} // namespace relscope
