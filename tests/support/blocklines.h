#pragma once

#include "markdown/markdown.h"

namespace relscope::test {

/// The type and first line of each block. A header alone, so that the fuzzer need not link the tests' library.
inline QList<std::pair<int, int>> blockLines(QByteArrayView markdown)
{
    QList<std::pair<int, int>> blocks;
    const MarkdownTree tree = MarkdownTree::ofFile(markdown);
    for (cmark_node *node : tree.nodes()) {
        // No reader asks for the paragraph of an item of one line, and the skeleton may leave it out.
        const bool isWholeItem = cmark_node_get_type(node) == CMARK_NODE_PARAGRAPH
            && cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_ITEM && !cmark_node_previous(node)
            && !cmark_node_next(node)
            && cmark_node_get_end_line(node) == cmark_node_get_start_line(cmark_node_parent(node));
        if ((cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK && !isWholeItem)
            blocks.append({cmark_node_get_type(node), cmark_node_get_start_line(node)});
    }
    return blocks;
}

} // namespace relscope::test
