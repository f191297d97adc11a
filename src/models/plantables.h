#pragma once

#include "models/recordmodel.h"
#include "session/plan.h"

namespace relscope {

RecordTable impactTable(const Comparison &comparison);
RecordTable findingTable(const Changelog &changelog, const Audit &audit);
RecordTable markTable(const Plan &plan);

Tone changeTone(SubjectChange change);

} // namespace relscope
