#pragma once

#include "report/report.h"
#include "session/plan.h"

namespace relscope {

/// What a change board needs: a first page to decide by, and then the steps. The appendix has a line for each item that
/// was dismissed or set aside.
Report decisionReport(const Plan &plan, bool withAppendix);

} // namespace relscope
