#pragma once

#include "inventory/syntax/tree.h"

namespace relscope {

/// Reads what no parser takes: templates, scripts, units, Jsonnet and Terraform. It goes by indentation, and never
/// refuses. The tree must not be cleared before the last document.
void readOutline(QByteArrayView text, TextPlace place, Tree &tree, const DocumentSink &sink);

bool looksLikeJson(QByteArrayView text);

} // namespace relscope
