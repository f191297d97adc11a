#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// Text without Markdown headings, such as GNU NEWS, whose releases are lines at the left margin.
bool isNews(const DialectInput &input);
Result<Converted> fromNews(const DialectInput &input);

} // namespace relscope
