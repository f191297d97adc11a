#pragma once

#include "changelog/result.h"
#include "parse/draft.h"

namespace relscope {

/// Reads the releases of one Markdown changelog.
Result<ParsedFile> readMarkdown(SourceFile source);

/// The release that a file's name stands for: v1.30.0 for "release-notes-1.30.0.json".
std::optional<Version> versionInFileName(const QString &name);

} // namespace relscope
