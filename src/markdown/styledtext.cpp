#include "markdown/styledtext.h"

#include "base/literals.h"
#include "markdown/markdown.h"

namespace relscope {
namespace {

class Flattener
{
public:
    explicit Flattener(bool withBullets)
        : m_hasBullets(withBullets)
    {
    }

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
        case CMARK_NODE_ITEM:
            m_pending = u'\n';
            m_isItemDue = m_hasBullets;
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
        if (std::exchange(m_isItemDue, false))
            m_result.text += u"• "_s;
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
    bool m_hasBullets;
    bool m_isItemDue = false;
};

/// The length of "[label](address)" at the start of `text`, if nothing in it is special. Otherwise 0.
qsizetype simpleLinkLength(QStringView text)
{
    const auto isSpecial = [](QChar c) { return c < u' ' || (c < u'a' && isOneOf(c, "[]()<>`*\\&\"")); };
    const auto middle = std::find_if(text.begin() + 1, text.end(), [&](QChar c) { return c == u'_' || isSpecial(c); });
    if (middle == text.begin() + 1 || text[1] == u' ' || !QStringView(middle, text.end()).startsWith(u"]("))
        return 0;
    const auto end = std::find_if(middle + 2, text.end(), [&](QChar c) { return c == u' ' || isSpecial(c); });
    return end != text.end() && *end == u')' ? end - text.begin() + 1 : 0;
}

/// Whether `text` starts with "[words]" that can be neither a link nor the definition of one.
bool opensPlainBrackets(QStringView text)
{
    const auto *end =
        std::find_if(text.begin() + 1, text.end(), [](QChar c) { return c < u' ' || isOneOf(c, "[]<`*\\"); });
    return end != text.end() && *end == u']' && (end + 1 == text.end() || !isOneOf(end[1], "([:"));
}

/// Whether a text's first sign leaves no doubt that it is a paragraph.
bool opensParagraph(QStringView text)
{
    const QChar first = text.front();
    if (!first.isDigit())
        return first.isLetter() || first == u'`' || first == u'[' || first == u'(' || text.startsWith(u"**");
    const QStringView rest(std::ranges::find_if_not(text, [](QChar c) { return c.isDigit(); }), text.end());
    return (!rest.startsWith(u'.') && !rest.startsWith(u')')) || (rest.size() > 1 && rest[1].isLetterOrNumber());
}

/// Whether "**" between these two opens strong text, or closes it, beyond doubt.
bool togglesStrong(QChar before, QChar after, bool isOpen)
{
    if (!isOpen)
        return (before.isNull() || before == u' ') && (after.isLetterOrNumber() || after == u'[' || after == u'`');
    return !before.isSpace() && (after.isNull() || after == u' ' || after == u':' || after == u',' || after == u'.');
}

constexpr std::array<bool, 128> neverMarkup = [] {
    std::array<bool, 128> table{};
    for (size_t c = ' '; c < table.size(); ++c)
        table.at(c) = !isOneOf(char16_t(c), "`[*_<&\\");
    return table;
}();

constexpr auto isNeverMarkup = [](QChar c) { return c.unicode() < neverMarkup.size() && neverMarkup[c.unicode()]; };

/// Handles one paragraph of words, code spans, strong text and plain links, which is what most notes are.
std::optional<QString> simplePlainText(QStringView markdown)
{
    if (markdown.isEmpty() || !opensParagraph(markdown) || markdown.back().isSpace())
        return std::nullopt;
    QString text(markdown.size(), Qt::Uninitialized);
    QChar *out = text.data();
    bool inCode = false;
    bool inStrong = false;
    const auto at = [&](qsizetype i) { return i >= 0 && i < markdown.size() ? markdown[i] : QChar(); };
    for (qsizetype i = 0; i < markdown.size(); ++i) {
        const QChar *const words = markdown.begin() + i;
        const QChar *const sign = std::find_if_not(words, markdown.end(), isNeverMarkup);
        out = std::copy(words, sign, out);
        i += sign - words;
        if (i == markdown.size())
            break;
        const QChar c = markdown[i];
        if (c >= u'a') {
            if (c.isSurrogate())
                return std::nullopt;
            *out++ = c;
        } else if (c == u'`') {
            if (at(i + 1) == u'`' || (!inCode && at(i + 1) == u' '))
                return std::nullopt;
            inCode = !inCode;
        } else if (c < u' ') {
            if (c != u'\n' || inCode || !at(i + 1).isLetter() || at(i - 1).isSpace() || out == text.constData()
                || out[-1] == u' ')
                return std::nullopt;
            *out++ = u' ';
        } else if (c == u'[' && !inCode) {
            const qsizetype length = at(i - 1) == u'!' ? 0 : simpleLinkLength(markdown.sliced(i));
            if (length == 0 && !opensPlainBrackets(markdown.sliced(i)))
                return std::nullopt;
            const auto *first = markdown.begin() + i;
            out = length == 0 ? std::copy_n(first, 1, out)
                              : std::copy(first + 1, std::find(first, markdown.end(), u']'), out);
            i += std::max<qsizetype>(length - 1, 0);
        } else if (c == u'*' && !inCode && at(i + 1) == u'*' && togglesStrong(at(i - 1), at(i + 2), inStrong)) {
            inStrong = !inStrong;
            ++i;
        } else {
            const bool inWord = c == u'_' && at(i - 1).isLetterOrNumber() && at(i + 1).isLetterOrNumber();
            if (!inCode && !inWord && (c == u'_' || c == u'*' || c == u'<' || c == u'&' || c == u'\\'))
                return std::nullopt;
            *out++ = c;
        }
    }
    text.truncate(out - text.constData());
    if (text.endsWith(u' '))
        return std::nullopt;
    return inCode || inStrong ? std::nullopt : std::optional(std::move(text));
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

StyledText flatten(const MarkdownTree &tree, bool withBullets)
{
    Flattener flattener(withBullets);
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
