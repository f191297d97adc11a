#pragma once

#include "parse/draft.h"

namespace relscope {

/// Reads the release and end-of-life dates of a product's lines, as endoflife.date gives them.
/// Nothing for any other JSON.
std::optional<ParsedFile> readLifecycle(const SourceFile &source);

} // namespace relscope
