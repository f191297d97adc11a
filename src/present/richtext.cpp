#include "present/richtext.h"

#include "base/pattern.h"
#include "markdown/markdown.h"
#include "present/syntax.h"
#include "present/tr.h"

namespace relscope {
namespace {

bool isInsideLink(cmark_node *node)
{
    for (int depth = 0; depth < maxNesting && (node = cmark_node_parent(node)); ++depth) {
        if (cmark_node_get_type(node) == CMARK_NODE_LINK)
            return true;
    }
    return false;
}

cmark_node *newLink(const QString &url)
{
    cmark_node *link = cmark_node_new(CMARK_NODE_LINK);
    cmark_node_set_url(link, url.toUtf8().constData());
    return link;
}

/// Punctuation after an address, and a parenthesis that it did not open, belong to the sentence.
QStringView withoutTrailingPunctuation(QStringView url)
{
    qsizetype unopened = url.count(u')') - url.count(u'(');
    while (".,:;!?'*"_L1.contains(url.back()) || (url.back() == u')' && unopened-- > 0))
        url.chop(1);
    return url;
}

QString urlFor(const Match &match, const Linker &linker)
{
    if (match.hasCaptured(u"url")) {
        const QString url = withoutTrailingPunctuation(match.capturedView()).toString();
        return classifyLink(url) == LinkTarget::Web ? url : QString();
    }
    if (match.hasCaptured(u"cve"))
        return Linker::cve(match.captured());
    if (match.hasCaptured(u"launchpad"))
        return u"https://launchpad.net/bugs/"_s + match.captured(u"launchpad");
    if (match.hasCaptured(u"closes"))
        return linker.closedBug(match.captured(u"closes"));
    if (match.hasCaptured(u"merge"))
        return linker.mergeRequest(match.capturedView(u"merge").toInt());
    if (match.hasCaptured(u"author"))
        return linker.author(match.captured(u"author"));
    if (match.hasCaptured(u"commit"))
        return linker.commit(match.captured());
    const QString number = match.captured(u"number");
    return match.hasCaptured(u"path") ? linker.foreignIssue(match.captured(u"path"), number) : linker.issue(number);
}

void linkReferences(cmark_node *textNode, const Linker &linker)
{
    static const Pattern reference(
        uR"((?<url>\bhttps?://[^\s<>"`]++)|(?<cve>\bCVE-\d{4}-\d{4,8}\b))"
        uR"(|\bLP:? ?#(?<launchpad>\d{1,9})\b|\bCloses: ?#(?<closes>\d{1,9})\b)"
        uR"(|(?<![\w/&.-])(?:(?<path>[\w.-]{1,40}/[\w.-]{1,60})?#|GH-)(?<number>\d{1,9})\b)"
        uR"(|(?<![\w/&.-])!(?<merge>\d{1,9})\b|(?<![\w/])@(?<author>[A-Za-z\d][\w-]{0,38})(?<scope>/[\w-]+)?)"
        uR"(|(?<![\w/.:@=#-])(?<commit>(?=[a-f]*\d)(?=\d*[a-f])(?:[0-9a-f]{40}|[0-9a-f]{7,10}))(?![\w/-]|\.\w))"_s);
    const QString text = literalOf(textNode);
    qsizetype done = 0;
    for (const auto &match : reference.globalMatch(text)) {
        // "@scope/package" is no person.
        const QString url = match.hasCaptured(u"scope") ? QString() : urlFor(match, linker);
        if (url.isEmpty() && !match.hasCaptured(u"author") && !match.hasCaptured(u"path"))
            continue;
        const QStringView label = match.hasCaptured(u"url") ? QStringView(url) : match.capturedView();
        // An "@" that is neither link nor code would notify someone when a report is pasted into GitHub, and an
        // "owner/name#12" would leave a backlink.
        cmark_node *node = url.isEmpty() ? newLiteralNode(CMARK_NODE_CODE, label) : newLink(url);
        if (!url.isEmpty())
            cmark_node_append_child(node, newLiteralNode(CMARK_NODE_TEXT, label));
        cmark_node_insert_before(
            textNode, newLiteralNode(CMARK_NODE_TEXT, QStringView(text).sliced(done, match.capturedStart() - done)));
        cmark_node_insert_before(textNode, node);
        done = match.capturedStart() + label.size();
    }
    if (done > 0)
        cmark_node_set_literal(textNode, text.sliced(done).toUtf8().constData());
}

void linkNames(cmark_node *node, const QList<Link> &names)
{
    static const Pattern word(uR"([\w-]+(?:[./][\w-]+)*)"_s);
    const cmark_node_type type = cmark_node_get_type(node);
    const QString text = literalOf(node);
    qsizetype done = 0;
    for (const auto &match : word.globalMatch(text)) {
        const auto name = std::ranges::find(names, match.capturedView(), &Link::label);
        if (name == names.end())
            continue;
        if (match.capturedStart() > done)
            cmark_node_insert_before(
                node, newLiteralNode(type, QStringView(text).sliced(done, match.capturedStart() - done)));
        cmark_node *link = newLink(name->url);
        cmark_node_append_child(link, newLiteralNode(type, name->label));
        cmark_node_insert_before(node, link);
        done = match.capturedEnd();
    }
    if (done > 0 && done == text.size())
        cmark_node_free(node);
    else if (done > 0)
        cmark_node_set_literal(node, text.sliced(done).toUtf8().constData());
}

/// An image is never loaded. Its description stays, as a link where it is on the web.
void replaceImage(cmark_node *image)
{
    const QString url = QString::fromUtf8(cmark_node_get_url(image));
    if (classifyLink(url) == LinkTarget::Web && !isInsideLink(image)) {
        cmark_node *link = newLink(url);
        for (cmark_node *child : childrenOf(image))
            cmark_node_append_child(link, child);
        if (!cmark_node_first_child(link))
            cmark_node_append_child(link, newLiteralNode(CMARK_NODE_TEXT, Tr::tr("image")));
        cmark_node_append_child(image, link);
    }
    unwrap(image);
}

/// A heading inside a note must not break the outline of a report.
void replaceHeading(cmark_node *heading)
{
    cmark_node *paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    cmark_node *strong = cmark_node_new(CMARK_NODE_STRONG);
    cmark_node_append_child(paragraph, strong);
    for (cmark_node *child : childrenOf(heading))
        cmark_node_append_child(strong, child);
    replaceNode(heading, paragraph);
}

/// Unmarked code in changelogs is nearly always YAML, JSON or a shell session.
QString guessLanguage(const QString &code)
{
    static const Pattern yaml(uR"(\A\s*(?:- )?[\w.-]+:(?:\s|\z))"_s);
    static const Pattern shell(uR"(\A\s*(?:\$ |#!|(?:sudo|export|curl|kube\w+|helm|docker|git) ))"_s);
    if (code.trimmed().startsWith(u'{'))
        return u"JSON"_s;
    return occursIn(code, yaml) ? u"YAML"_s : occursIn(code, shell) ? u"Bash"_s : QString();
}

void writeCodeBlock(cmark_node *block, bool highlights)
{
    QString code = literalOf(block);
    code.chop(code.endsWith(u'\n') ? 1 : 0);
    const QString named = QString::fromUtf8(cmark_node_get_fence_info(block)).section(u' ', 0, 0);
    const QStringList lines = code.split(u'\n');
    const QList<SyntaxLine> spans = highlights ? highlightLines(lines, named.isEmpty() ? guessLanguage(code) : named)
                                               : QList<SyntaxLine>(lines.size());

    QStringList html;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QString &line = html.emplace_back();
        int done = 0;
        for (const SyntaxSpan &span : spans[i]) {
            line += lines[i].mid(done, span.range.start - done).toHtmlEscaped()
                + u"<span class=\"s%1\">%2</span>"_s.arg(
                    QString::number(span.style), lines[i].mid(span.range.start, span.range.length).toHtmlEscaped());
            done = span.range.end();
        }
        line += lines[i].mid(done).toHtmlEscaped();
    }
    cmark_node *custom = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
    cmark_node_set_on_enter(custom, u"<pre>%1</pre>"_s.arg(html.join(u'\n')).toUtf8().constData());
    replaceNode(block, custom);
}

} // namespace

MarkdownTree RichText::safeTree(QStringView markdown) const
{
    MarkdownTree tree = MarkdownTree::ofFragment(markdown);
    for (cmark_node *node : tree.nodes()) {
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_IMAGE) {
            replaceImage(node);
        } else if (type == CMARK_NODE_HEADING) {
            replaceHeading(node);
        } else if (type == CMARK_NODE_LINK) {
            const LinkTarget target = classifyLink(QString::fromUtf8(cmark_node_get_url(node)));
            if (target == LinkTarget::Inert || (target == LinkTarget::Anchor && m_anchors == Anchors::Drop))
                unwrap(node);
        }
    }
    cmark_consolidate_text_nodes(tree.root());
    for (cmark_node *node : tree.nodes()) {
        if (cmark_node_get_type(node) == CMARK_NODE_TEXT && !isInsideLink(node))
            linkReferences(node, m_linker);
    }
    for (cmark_node *node : m_names.isEmpty() ? QList<cmark_node *>() : tree.nodes()) {
        const cmark_node_type type = cmark_node_get_type(node);
        if ((type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) && !isInsideLink(node))
            linkNames(node, m_names);
    }
    return tree;
}

StyledText RichText::styled(QStringView markdown) const
{
    return flatten(safeTree(markdown), true);
}

QString RichText::html(QStringView markdown, bool highlights) const
{
    const MarkdownTree tree = safeTree(markdown);
    for (cmark_node *node : tree.nodes()) {
        if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK)
            writeCodeBlock(node, highlights);
    }
    return tree.toHtml().trimmed();
}

QString RichText::inlineHtml(QStringView markdown) const
{
    const QString all = html(markdown);
    return all.startsWith("<p>"_L1) && all.indexOf("</p>"_L1) == all.size() - 4 ? all.sliced(3).chopped(4) : all;
}

QString RichText::safeMarkdown(QStringView markdown) const
{
    // GitHub notes on an issue or a pull request every place that links to it, unless the link goes by this name.
    static const Pattern thread(uR"(\Ahttps?://(?:www\.)?github\.com(?=/[^/]+/[^/]+/(?:issues|pull|discussions)/\d))"_s,
                                Pattern::Caseless);
    const MarkdownTree tree = safeTree(markdown);
    for (cmark_node *node : tree.nodes()) {
        if (cmark_node_get_type(node) == CMARK_NODE_LINK)
            cmark_node_set_url(
                node,
                thread.replaceIn(QString::fromUtf8(cmark_node_get_url(node)), u"https://redirect.github.com")
                    .toUtf8()
                    .constData());
    }
    return tree.toMarkdown();
}

QString markdownLink(const QString &label, const QString &url)
{
    if (classifyLink(url) != LinkTarget::Web)
        return escapeMarkdown(label);
    return u"[%1](%2)"_s.arg(escapeMarkdown(label),
                             QString::fromLatin1(url.toUtf8().toPercentEncoding(":/?#@!$&'*+,;=%")));
}

QString markdownCode(const QString &text)
{
    qsizetype longest = 0;
    qsizetype run = 0;
    for (const QChar c : text) {
        run = c == u'`' ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    const QString fence(longest + 1, u'`');
    const QString padding = longest > 0 ? u" "_s : QString();
    return text.trimmed().isEmpty() ? QString() : fence + padding + text.simplified() + padding + fence;
}

QString displayMarkdown(const Note &note)
{
    const QString body = note.body();
    return body.isEmpty() && note.prefixLength == 0 ? u'*' + Tr::tr("(no text)") + u'*'
                                                    : escapeMarkdown(note.prefix()) + body;
}

} // namespace relscope
