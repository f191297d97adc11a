#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// Headings with only a date, below which a line for each package has its new version.
bool hasPackageLists(const DialectInput &input);
Result<Converted> fromPackageLists(const DialectInput &input);

} // namespace relscope
