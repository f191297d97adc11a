#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// What Kubernetes' release-notes tool writes. It needs no conversion.
bool isToolMarkdown(const DialectInput &input);
Result<Converted> fromToolMarkdown(const DialectInput &input);

} // namespace relscope
