#pragma once

#include "markdown/markdown.h"

namespace relscope::test {

/// The type and first line of each block. A header alone, so that the fuzzer need not link the tests' library.
inline QList<std::pair<int, int>> blockLines(QByteArrayView markdown)
{
    QList<std::pair<int, int>> blocks;
    const MarkdownTree tree = MarkdownTree::ofFile(markdown);
    for (cmark_node *node : tree.nodes()) {
        if ((cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK)
            blocks.append({cmark_node_get_type(node), cmark_node_get_start_line(node)});
    }
    return blocks;
}

} // namespace relscope::test
