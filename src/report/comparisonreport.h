#pragma once

#include "report/report.h"
#include "session/plan.h"

namespace relscope {

struct SectionChoice {
    QString id;
    QString label;
};

/// The sections that a comparison's report can have, in their order.
QList<SectionChoice> comparisonSections();

/// A comparison with what is most pressing first.
Report comparisonReport(const Plan &plan);

} // namespace relscope
