#pragma once

#include "changelog/result.h"
#include "parse/draft.h"

namespace relscope {

/// Reads one file's bytes, whatever their encoding and format. Safe to call from several threads.
Result<ParsedFile> parseFile(SourceFile source);

/// Joins files into one changelog: orders the releases, merges repeats and gives the notes their ids.
/// With a `package`, only that package's releases are kept.
Changelog assemble(QList<ParsedFile> files, const QString &package = {});

} // namespace relscope
