#pragma once

#include "analysis/comparison.h"
#include "analysis/query.h"
#include "report/report.h"

namespace relscope {

/// A comparison with what is most pressing first. The query narrows its notes.
Report comparisonReport(const Comparison &comparison, const Query &query = {});

} // namespace relscope
