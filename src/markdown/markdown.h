#pragma once

#include <QList>
#include <QString>

#include <cmark-gfm.h>

#include <memory>

namespace relscope {

/// Deeper Markdown is refused, which bounds every recursion over it.
inline constexpr int maxNesting = 100;

/// Owns a tree from cmark-gfm, GitHub's own Markdown parser.
class MarkdownTree
{
public:
    /// For the block structure of a whole file: no extensions, HTML left as it is.
    static MarkdownTree ofFile(QByteArrayView utf8);
    /// For showing a note: with tables, and no HTML nodes left (see resolveHtml).
    static MarkdownTree ofFragment(QStringView markdown);

    cmark_node *root() const { return m_root.get(); }
    /// Calls visit(node, entering) on the way into each node, and on the way out of those that can have children.
    template <typename Visit>
    void walk(Visit visit) const
    {
        const std::unique_ptr<cmark_iter, void (*)(cmark_iter *)> iterator(cmark_iter_new(root()), &cmark_iter_free);
        for (auto event = cmark_iter_next(iterator.get()); event != CMARK_EVENT_DONE;
             event = cmark_iter_next(iterator.get()))
            visit(cmark_iter_get_node(iterator.get()), event == CMARK_EVENT_ENTER);
    }
    /// Every node, parents first. A snapshot, so the tree may be edited on the way.
    QList<cmark_node *> nodes() const;
    bool nestsTooDeep() const;
    /// Text nodes point into their block until this is called, and so must not outlive it.
    void ownText() const;

    QString toHtml() const;
    QString toMarkdown() const;

private:
    explicit MarkdownTree(cmark_node *root)
        : m_root(root, &cmark_node_free)
    {
    }

    std::unique_ptr<cmark_node, void (*)(cmark_node *)> m_root;
};

QList<cmark_node *> childrenOf(cmark_node *node);
QString literalOf(cmark_node *node);
cmark_node *newLiteralNode(cmark_node_type type, QStringView literal);
/// Puts a node's children in its place and frees it.
void unwrap(cmark_node *node);
void replaceNode(cmark_node *node, cmark_node *replacement);

/// Text that Markdown shows as it is.
QString escapeMarkdown(QStringView text);

} // namespace relscope
