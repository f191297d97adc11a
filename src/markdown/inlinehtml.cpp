#include "markdown/inlinehtml.h"

#include "base/literals.h"
#include "base/text.h"
#include "markdown/markdown.h"

namespace relscope {
namespace {

/// What each known tag turns into. CMARK_NODE_NONE: the tag goes and its content stays.
std::optional<cmark_node_type> meaningOf(const QString &tag)
{
    static const QHash<QString, cmark_node_type> meanings = [] {
        QHash<QString, cmark_node_type> map{{u"strong"_s, CMARK_NODE_STRONG},  {u"b"_s, CMARK_NODE_STRONG},
                                            {u"summary"_s, CMARK_NODE_STRONG}, {u"em"_s, CMARK_NODE_EMPH},
                                            {u"i"_s, CMARK_NODE_EMPH},         {u"code"_s, CMARK_NODE_CODE},
                                            {u"tt"_s, CMARK_NODE_CODE},        {u"kbd"_s, CMARK_NODE_CODE},
                                            {u"pre"_s, CMARK_NODE_CODE},       {u"a"_s, CMARK_NODE_LINK}};
        const QString framing = u"p div span details ul ol li sup sub u small center blockquote table thead tbody tr "
                                u"td th h1 h2 h3 h4 h5 h6"_s;
        for (const QString &name : framing.split(u' '))
            map.insert(name, CMARK_NODE_NONE);
        return map;
    }();
    const auto found = meanings.constFind(tag);
    return found == meanings.cend() ? std::nullopt : std::optional(*found);
}

QString attribute(const QString &tag, const QString &name)
{
    static const Pattern pair(uR"re(\s([\w-]+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re"_s);
    for (const auto &match : pair.globalMatch(tag)) {
        if (match.capturedView(1).compare(name, Qt::CaseInsensitive) == 0)
            return match.captured(2);
    }
    return {};
}

QString withoutComments(QStringView html)
{
    QString kept;
    while (true) {
        const qsizetype start = html.indexOf("<!--"_L1);
        const qsizetype end = start < 0 ? -1 : html.indexOf("-->"_L1, start);
        if (end < 0)
            return kept.append(html);
        kept += html.first(start);
        html = html.sliced(end + 3);
    }
}

/// Reads an HTML block again as a paragraph, so that its tags get the same treatment as inline ones.
void reparseBlock(cmark_node *block)
{
    const QString content = withoutComments(literalOf(block)).simplified();
    if (content.isEmpty()) {
        cmark_node_free(block);
        return;
    }
    // The leading code span keeps the text from being taken for a block again.
    const MarkdownTree reparsed = MarkdownTree::ofFile(QString(u"`.`"_s + content).toUtf8());
    reparsed.ownText();
    cmark_node *paragraph = cmark_node_first_child(reparsed.root());
    cmark_node_free(cmark_node_first_child(paragraph));
    cmark_node_unlink(paragraph);
    replaceNode(block, paragraph);
}

class TagResolver
{
public:
    explicit TagResolver(QStringView source)
    {
        static const Pattern closing(uR"(</(\w{1,10})>)"_s);
        for (const auto &match : closing.globalMatchView(source))
            m_closed.insert(match.captured(1).toLower());
    }

    void resolve(cmark_node *node)
    {
        static const Pattern tagStart(uR"(\A<(/?)([A-Za-z][\w-]*))"_s);
        const QString html = literalOf(node);
        const auto match = tagStart.match(html);
        const QString tag = match.captured(2).toLower();
        const auto meaning = meaningOf(tag);

        if (html.startsWith("<!--"_L1) || tag == "hr"_L1)
            cmark_node_free(node);
        else if (tag == "br"_L1)
            replaceNode(node, cmark_node_new(CMARK_NODE_LINEBREAK));
        else if (tag == "img"_L1 && !attribute(html, u"src"_s).isEmpty())
            replaceNode(node, image(html));
        else if (!meaning || !m_closed.contains(tag))
            replaceNode(node, newLiteralNode(CMARK_NODE_TEXT, html));
        else if (match.capturedLength(1) == 0)
            m_open[{cmark_node_parent(node), tag}].append(node);
        else
            close(node, tag, *meaning);
    }

    /// Tags whose partner stands in another paragraph.
    void dropUnpaired()
    {
        for (const QList<cmark_node *> &nodes : std::as_const(m_open))
            std::ranges::for_each(nodes, &cmark_node_free);
    }

private:
    static cmark_node *image(const QString &html)
    {
        cmark_node *node = cmark_node_new(CMARK_NODE_IMAGE);
        cmark_node_set_url(node, attribute(html, u"src"_s).toUtf8().constData());
        cmark_node_append_child(node, newLiteralNode(CMARK_NODE_TEXT, attribute(html, u"alt"_s)));
        return node;
    }

    void close(cmark_node *closer, const QString &tag, cmark_node_type meaning)
    {
        QList<cmark_node *> &open = m_open[{cmark_node_parent(closer), tag}];
        if (!open.isEmpty()) {
            cmark_node *opener = open.takeLast();
            // Overlapping pairs have moved the opener into another node.
            if (meaning != CMARK_NODE_NONE && cmark_node_parent(opener) == cmark_node_parent(closer))
                wrap(opener, closer, meaning);
            cmark_node_free(opener);
        }
        cmark_node_free(closer);
    }

    static void wrap(cmark_node *opener, cmark_node *closer, cmark_node_type meaning)
    {
        cmark_node *wrapper = cmark_node_new(meaning);
        QString code;
        while (cmark_node_next(opener) != closer) {
            cmark_node *inner = cmark_node_next(opener);
            const cmark_node_type type = cmark_node_get_type(inner);
            if (meaning != CMARK_NODE_CODE) {
                cmark_node_append_child(wrapper, inner);
            } else if (type == CMARK_NODE_TEXT || type == CMARK_NODE_SOFTBREAK) {
                code += type == CMARK_NODE_TEXT ? literalOf(inner) : u" "_s;
                cmark_node_free(inner);
            } else {
                break;
            }
        }
        if (meaning == CMARK_NODE_CODE)
            cmark_node_set_literal(wrapper, code.toUtf8().constData());
        else if (meaning == CMARK_NODE_LINK)
            cmark_node_set_url(wrapper, attribute(literalOf(opener), u"href"_s).toUtf8().constData());
        if (meaning == CMARK_NODE_CODE && code.isEmpty())
            cmark_node_free(wrapper);
        else
            cmark_node_insert_before(opener, wrapper);
    }

    QSet<QString> m_closed;
    QHash<std::pair<cmark_node *, QString>, QList<cmark_node *>> m_open;
};

QList<cmark_node *> nodesOfType(const MarkdownTree &tree, cmark_node_type type)
{
    QList<cmark_node *> nodes = tree.nodes();
    nodes.removeIf([type](cmark_node *node) { return cmark_node_get_type(node) != type; });
    return nodes;
}

} // namespace

void resolveHtml(const MarkdownTree &tree, QStringView source)
{
    std::ranges::for_each(nodesOfType(tree, CMARK_NODE_HTML_BLOCK), reparseBlock);
    TagResolver resolver(source);
    for (cmark_node *node : nodesOfType(tree, CMARK_NODE_HTML_INLINE))
        resolver.resolve(node);
    resolver.dropUnpaired();
    cmark_consolidate_text_nodes(tree.root());
}

} // namespace relscope
