#pragma once

#include "compare/comparison.h"

namespace relscope {

/// The files that were read and those that were passed over. For a source that was not searched, those that were read.
QList<FileChoice> fileChoicesOf(const Changelog &changelog);

/// "Upgrade guide", or "Passed over: it names no release".
QString fileFateText(const FileChoice &file);

/// "12 files of notes · 3 upgrade guides · 4 passed over"
QString filesSummary(const Changelog &changelog);

/// "Linear, since the dates tell which releases came first".
QString lineageText(const Comparison &comparison);

} // namespace relscope
