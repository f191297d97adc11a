#pragma once

#include "inventory/syntax/tree.h"

#include <QByteArray>

namespace relscope {

/// Room that the parser needs after a text. It copies one that lacks it.
inline constexpr qsizetype jsonPadding = 64;

/// False when the text is not one valid JSON object or array. The items of a top-level "items" go to the sink one by
/// one, and then the rest, so that a list of any length takes little memory.
bool readJsonTree(const QByteArray &text, TextPlace place, Tree &tree, const DocumentSink &sink);

} // namespace relscope
