#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// Markdown whose releases are bullets at the left margin, such as "* 7.1.5 (2024-09-21)", and not headings.
bool hasBulletReleases(const DialectInput &input);
Result<Converted> fromBulletReleases(const DialectInput &input);

} // namespace relscope
