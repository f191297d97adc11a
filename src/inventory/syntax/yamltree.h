#pragma once

#include "inventory/syntax/tree.h"

namespace relscope {

/// False when the text is not valid YAML, or is only so by accident, as a script or a template can be. The sink may
/// have had some documents by then.
bool readYamlTree(QByteArrayView text, TextPlace place, Tree &tree, const DocumentSink &sink);

} // namespace relscope
