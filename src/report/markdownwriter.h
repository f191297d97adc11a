#pragma once

#include "base/progress.h"
#include "report/report.h"

namespace relscope {

/// GitHub-flavoured Markdown that notifies nobody, leaves no backlink, and holds no HTML from the changelog.
QString writeMarkdown(const Report &report, const Progress &progress = {});

/// As much of it as fits a GitHub issue, the most pressing first, and a list of what was left out.
QString writeBriefMarkdown(const Report &report, const Progress &progress = {});
inline constexpr qsizetype issueLength = 65536;

} // namespace relscope
