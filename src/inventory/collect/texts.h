#pragma once

#include "inventory/inventory.h"
#include "inventory/syntax/tree.h"

namespace relscope {

/// Adds an origin with the uses of a UTF-8 text to an inventory, and with it any Helm releases and nodes that the text
/// holds. `depth` counts the releases that the text lies within.
void collectText(const QByteArray &text, const Origin &origin, Inventory &inventory, int depth = 0);

/// Parses a text as JSON or YAML, or else scans it. `name` is its file's. Where a parser gives up, `restart` is called
/// and the documents come again from the first.
void readDocuments(const QByteArray &text, const QString &name, TextPlace place, Tree &tree, const DocumentSink &sink,
                   const std::function<void()> &restart);

} // namespace relscope
