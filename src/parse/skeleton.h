#pragma once

#include "base/result.h"
#include "markdown/markdown.h"
#include "parse/sourcelines.h"

namespace relscope {

/// Markdown with the same blocks on the same lines, but with one letter for the words of each line.
/// Parsing it finds a file's structure in a fifth of the time, since links and emphasis are most of a parser's work.
QByteArray blockSkeleton(const SourceLines &lines);

/// The blocks of a file, or the limit that it is over.
Result<MarkdownTree> parseBlocks(const SourceLines &lines);

} // namespace relscope
