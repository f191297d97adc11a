#pragma once

#include "parse/dialects/dialect.h"
#include "parse/draft.h"

namespace relscope {

/// Reads the releases of the Markdown that a file was converted to.
Result<ParsedFile> readMarkdown(SourceFile source, const Repository &known, const Converted &converted);

} // namespace relscope
