#pragma once

#include "changelog/result.h"
#include "parse/draft.h"

namespace relscope {

/// Reads one file's bytes, whatever their encoding and format. Safe to call from several threads.
Result<ParsedFile> parseFile(SourceFile source);

/// Joins files into one changelog: orders the releases, merges repeats and gives the notes their ids.
Changelog assemble(QList<ParsedFile> files);

} // namespace relscope
