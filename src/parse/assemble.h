#pragma once

#include "base/result.h"
#include "parse/draft.h"

namespace relscope {

/// Reads one file's bytes, whatever their encoding and format. Safe to call from several threads.
/// `repository` is the project's address, where it is known from outside the text.
Result<ParsedFile> parseFile(SourceFile source, const QString &repository = {});

/// Joins files into one changelog: orders the releases, merges repeats and gives the notes their ids.
/// With a `package`, only that package's releases are kept.
Changelog assemble(QList<ParsedFile> files, const QString &package = {});

} // namespace relscope
