#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// A forge's list of releases, with the fields that GitHub gives it.
bool isForgeReleases(const DialectInput &input);
Result<Converted> fromForgeReleases(const DialectInput &input);

} // namespace relscope
