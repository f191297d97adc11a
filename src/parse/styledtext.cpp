#include "parse/styledtext.h"

#include "changelog/tr.h"
#include "parse/markdown.h"

namespace relscope {
namespace {

class Flattener
{
public:
    void enter(cmark_node *node)
    {
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_TEXT:
            write(literalOf(node));
            break;
        case CMARK_NODE_CODE:
            writeCode(literalOf(node));
            break;
        case CMARK_NODE_CODE_BLOCK:
            m_pending = u'\n';
            writeCode(literalOf(node).trimmed());
            break;
        case CMARK_NODE_SOFTBREAK:
        case CMARK_NODE_LINEBREAK:
            m_pending = u' ';
            break;
        case CMARK_NODE_STRONG:
        case CMARK_NODE_EMPH:
        case CMARK_NODE_LINK:
            write({});
            m_starts.append(m_result.text.size());
            break;
        default:
            if ((cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) != CMARK_NODE_TYPE_BLOCK)
                break;
            if (qstrcmp(cmark_node_get_type_string(node), "table_cell") != 0)
                m_pending = u'\n';
            else if (cmark_node_previous(node))
                write(u" | "_s);
        }
    }

    void leave(cmark_node *node)
    {
        const cmark_node_type type = cmark_node_get_type(node);
        if (type != CMARK_NODE_STRONG && type != CMARK_NODE_EMPH && type != CMARK_NODE_LINK)
            return;
        const auto range = TextRange::between(m_starts.takeLast(), m_result.text.size());
        if (type == CMARK_NODE_LINK)
            m_result.spans.append({range, StyledText::Style::Link, QString::fromUtf8(cmark_node_get_url(node))});
        else
            m_result.spans.append(
                {range, type == CMARK_NODE_STRONG ? StyledText::Style::Strong : StyledText::Style::Emphasis});
    }

    StyledText take()
    {
        while (!m_result.text.isEmpty() && m_result.text.back().isSpace())
            m_result.text.chop(1);
        return std::move(m_result);
    }

private:
    void write(const QString &text)
    {
        if (!m_pending.isNull() && !m_result.text.isEmpty() && m_result.text.back() != m_pending)
            m_result.text += m_pending;
        m_pending = QChar();
        m_result.text += m_result.text.isEmpty() && text.startsWith(u' ') ? text.sliced(1) : text;
    }

    void writeCode(const QString &code)
    {
        write({});
        m_result.spans.append({{int(m_result.text.size()), int(code.size())}, StyledText::Style::Code});
        m_result.text += code;
    }

    StyledText m_result;
    QList<qsizetype> m_starts;
    QChar m_pending;
};

/// Handles one line of words and code spans, which is what most notes are.
std::optional<QString> simplePlainText(QStringView markdown)
{
    if (markdown.isEmpty() || !(markdown.front().isLetter() || markdown.front() == u'`') || markdown.back().isSpace())
        return std::nullopt;
    QString text;
    text.reserve(markdown.size());
    bool inCode = false;
    const auto at = [&](qsizetype i) { return i >= 0 && i < markdown.size() ? markdown[i] : QChar(); };
    for (qsizetype i = 0; i < markdown.size(); ++i) {
        switch (markdown[i].unicode()) {
        case u'`':
            if (at(i + 1) == u'`' || (!inCode && at(i + 1) == u' '))
                return std::nullopt;
            inCode = !inCode;
            continue;
        case u'\n':
            return std::nullopt;
        case u'_':
            if (!inCode && !(at(i - 1).isLetterOrNumber() && at(i + 1).isLetterOrNumber()))
                return std::nullopt;
            break;
        case u'*':
        case u'[':
        case u'<':
        case u'&':
        case u'\\':
            if (!inCode)
                return std::nullopt;
            break;
        default:
            break;
        }
        text += markdown[i];
    }
    return inCode ? std::nullopt : std::optional(text);
}

} // namespace

StyledText StyledText::link(const QString &label, const QString &url)
{
    if (url.isEmpty())
        return {label};
    return {label, {{{0, int(label.size())}, Style::Link, url}}};
}

void StyledText::append(const StyledText &other)
{
    for (Span span : other.spans) {
        span.range.start += int(text.size());
        spans.append(span);
    }
    text += other.text;
}

StyledText flatten(const MarkdownTree &tree)
{
    Flattener flattener;
    tree.walk([&](cmark_node *node, bool entering) { entering ? flattener.enter(node) : flattener.leave(node); });
    return flattener.take();
}

QString plainText(QStringView markdown)
{
    if (auto text = simplePlainText(markdown))
        return *std::move(text);
    return flatten(MarkdownTree::ofFragment(markdown)).text;
}

} // namespace relscope
