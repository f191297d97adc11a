#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// Markdown, less the front matter and the markup of a site generator. Lines keep their numbers.
Result<Converted> fromSiteMarkdown(const DialectInput &input);

} // namespace relscope
