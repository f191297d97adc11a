#pragma once

#include "base/result.h"
#include "parse/draft.h"

namespace relscope {

/// Reads one file's bytes, whatever their encoding and format. Safe to call from several threads.
/// `repository` is the project's, where it is known from outside the text.
Result<ParsedFile> parseFile(SourceFile source, const Repository &repository = {});

} // namespace relscope
