#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// AsciiDoc, line for line: its titles, lists, blocks and links.
bool isAsciiDoc(const DialectInput &input);
Result<Converted> fromAsciiDoc(const DialectInput &input);

} // namespace relscope
