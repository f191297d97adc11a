#pragma once

#include "parse/dialects/dialect.h"
#include "parse/draft.h"

namespace relscope {

/// Settles the role, the repository and the profile of a file that was converted to Markdown, and reads it by them.
Result<ParsedFile> readMarkdown(SourceFile source, const Repository &known, const Converted &converted);

} // namespace relscope
