#pragma once

#include "base/progress.h"
#include "report/report.h"

namespace relscope {

/// One file that loads nothing, with contents, folding sections, light and dark, and a print style.
QString writeHtml(const Report &report, const Progress &progress = {});

} // namespace relscope
