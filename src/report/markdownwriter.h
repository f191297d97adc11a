#pragma once

#include "changelog/progress.h"
#include "report/report.h"

namespace relscope {

/// GitHub-flavoured Markdown that notifies nobody and holds no HTML from the changelog.
QString writeMarkdown(const Report &report, const Progress &progress = {});

} // namespace relscope
