#pragma once

#include "report/report.h"
#include "session/plan.h"

namespace relscope {

/// The findings in the user's files, and the files that were not checked. Nothing unless files were checked.
QList<Report::Block> findingBlocks(const Plan &plan);
/// The warnings name the first few; this names them all.
QList<Report::Block> skippedFileBlocks(const Inventory &inventory);

} // namespace relscope
