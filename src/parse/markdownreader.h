#pragma once

#include "base/result.h"
#include "parse/dialects.h"
#include "parse/draft.h"

namespace relscope {

/// Reads the releases of one Markdown changelog, or of the Markdown that another format was converted to.
Result<ParsedFile> readMarkdown(SourceFile source, const QString &repository,
                                const std::optional<Converted> &converted);

/// The release that a file's name stands for: v1.30.0 for "release-notes-1.30.0.json".
std::optional<Version> versionInFileName(const QString &name);

} // namespace relscope
