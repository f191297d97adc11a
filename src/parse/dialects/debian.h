#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// A Debian changelog, line for line.
bool isDebian(const DialectInput &input);
Result<Converted> fromDebian(const DialectInput &input);

} // namespace relscope
