#include "inventory/syntax/flowtree.h"

namespace relscope {
namespace {

class FlowReader
{
public:
    FlowReader(QByteArrayView text, TextPlace place, Tree &tree)
        : m_text(text)
        , m_place(place)
        , m_tree(tree)
    {
    }

    /// The current character opens the collection.
    void fill(Node &node, int depth)
    {
        node.shape = m_text[m_position++] == '{' ? Node::Shape::Map : Node::Shape::List;
        QByteArrayView key;
        while (skipSeparators()) {
            const char c = m_text[m_position];
            if (c == '}' || c == ']') {
                ++m_position;
                return;
            }
            const int line = m_place.lineAfter(m_breaks);
            if (opens() && depth < deepestNode) {
                fill(m_tree.add(&node, Node::Shape::Map, std::exchange(key, {}), line), depth + 1);
                continue;
            }
            const QByteArrayView text =
                c == '"' || c == '\'' ? quoted() : plain(node.shape == Node::Shape::Map && key.isEmpty());
            if (node.shape == Node::Shape::Map && key.isEmpty() && skipAssignment())
                key = text;
            else
                m_tree.add(&node, Node::Shape::Text, std::exchange(key, {}), line).text = text;
        }
    }

    qsizetype position() const { return m_position; }

private:
    QByteArrayView rest() const { return m_text.sliced(m_position); }
    bool opens() const { return rest().startsWith('[') || (rest().startsWith('{') && !rest().startsWith("{{")); }

    bool skipSeparators()
    {
        for (; m_position < m_text.size() && QByteArrayView(" \t\r\n,").contains(m_text[m_position]); ++m_position)
            m_breaks += m_text[m_position] == '\n' ? 1 : 0;
        return m_position < m_text.size();
    }

    bool skipAssignment()
    {
        while (rest().startsWith(' '))
            ++m_position;
        const qsizetype start = m_position;
        while (rest().startsWith(':') || rest().startsWith('=') || rest().startsWith("+:"))
            ++m_position;
        return m_position > start;
    }

    bool skipExpression()
    {
        constexpr qsizetype longest = 500;
        const qsizetype end = rest().startsWith("{{") ? rest().left(longest).indexOf("}}") : -1;
        m_position += end < 0 ? 0 : end + 2;
        return end >= 0;
    }

    QByteArrayView quoted()
    {
        const char quote = m_text[m_position++];
        const qsizetype start = m_position;
        while (m_position < m_text.size() && m_text[m_position] != quote && m_text[m_position] != '\n') {
            if (!skipExpression())
                m_position += m_text[m_position] == '\\' && m_position + 1 < m_text.size() ? 2 : 1;
        }
        const QByteArrayView text = m_text.sliced(start, m_position - start);
        m_position += rest().startsWith(quote) ? 1 : 0;
        return withoutEscapes(text, m_tree);
    }

    QByteArrayView plain(bool mayBeKey)
    {
        const qsizetype start = m_position;
        do {
            if (!skipExpression())
                ++m_position;
        } while (m_position < m_text.size() && !QByteArrayView(",]}\n").contains(m_text[m_position])
                 && !(mayBeKey && (rest().startsWith(':') || rest().startsWith(" =") || rest().startsWith("+:"))));
        return m_text.sliced(start, m_position - start).trimmed();
    }

    QByteArrayView m_text;
    TextPlace m_place;
    Tree &m_tree;
    qsizetype m_position = 0;
    int m_breaks = 0;
};

} // namespace

QByteArrayView withoutEscapes(QByteArrayView text, Tree &tree)
{
    if (!text.contains("\\\"") && !text.contains("\\n"))
        return text;
    const std::span<char> copy = tree.keep(text);
    size_t length = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char escaped = text[i] == '\\' && i + 1 < text.size() ? text[i + 1] : '\0';
        const bool isKnown = escaped == 'n' || escaped == '"' || escaped == '\\';
        i += isKnown ? 1 : 0;
        copy[length++] = escaped == 'n' ? '\n' : text[i];
    }
    return copy.first(length);
}

qsizetype readFlowInto(Node &node, QByteArrayView text, TextPlace place, Tree &tree, int depth)
{
    FlowReader reader(text, place, tree);
    reader.fill(node, depth);
    return reader.position();
}

} // namespace relscope
