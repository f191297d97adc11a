#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// reStructuredText, line for line, so that positions still hold.
bool isRst(const DialectInput &input);
Result<Converted> fromRst(const DialectInput &input);

} // namespace relscope
