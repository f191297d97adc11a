#include "inventory/syntax/outline.h"

#include "inventory/syntax/directives.h"
#include "inventory/syntax/flowtree.h"

namespace relscope {
namespace {

QByteArrayView withoutComment(QByteArrayView line)
{
    if (line.startsWith("//") || line.startsWith(';'))
        return {};
    if (!line.contains('#') && !line.contains(" // "))
        return line;
    char quote = 0;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const char c = line[i];
        const bool followsSpace = i == 0 || line[i - 1] == ' ' || line[i - 1] == '\t';
        if (c == '\\')
            ++i;
        else if (quote != 0)
            quote = c == quote ? '\0' : quote;
        else if (c == '"' || (c == '\'' && (i == 0 || !std::isalnum(uchar(line[i - 1])))))
            quote = c;
        else if (followsSpace && (c == '#' || line.sliced(i).startsWith("// ")))
            return line.first(i).trimmed();
    }
    return line;
}

/// Without a trailing comma, and without quotes that enclose all of it.
QByteArrayView unquoted(QByteArrayView text)
{
    text.chop(text.endsWith(',') ? 1 : 0);
    if (text.size() < 2 || (text.front() != '"' && text.front() != '\'') || text.back() != text.front())
        return text;
    const QByteArrayView inside = text.sliced(1, text.size() - 2);
    const bool isSeveral =
        inside.contains(text.front()) && !inside.contains("{{") && !inside.contains('\\') && !inside.contains("${");
    return isSeveral ? text : inside;
}

struct Entry {
    QByteArrayView key;
    QByteArrayView value;
};

/// "key: value", Jsonnet's "key+:: value", and Terraform's "key = value" and "key {".
std::optional<Entry> entryOf(QByteArrayView content)
{
    constexpr qsizetype longestKey = 400;
    const QByteArrayView head = content.left(longestKey);
    qsizetype end = 0;
    if (head.startsWith('"') || head.startsWith('\''))
        end = head.indexOf(head.front(), 1) + 1;
    while (end < head.size() && !QByteArrayView(" \t=(").contains(head[end])) {
        const QByteArrayView rest = head.sliced(end);
        if (rest.startsWith(':')
            && (rest.size() == 1 || QByteArrayView(" \t:").contains(rest[1])
                || head[std::max<qsizetype>(end - 1, 0)] == '"'))
            break;
        end += rest.startsWith("{{") ? std::max<qsizetype>(rest.indexOf("}}"), 1) : 1;
    }
    QByteArrayView key = unquoted(content.first(end));
    QByteArrayView rest = content.sliced(end).trimmed();
    const bool isSpaced = end < content.size() && content[end] != '=';
    if (key.isEmpty() || key.startsWith("--")
        || !(rest.startsWith(':') || (isSpaced && rest.startsWith("= ")) || rest == "{"))
        return std::nullopt;
    while (rest.startsWith(':') || rest.startsWith("= "))
        rest = rest.sliced(1);
    key.chop(key.endsWith('+') ? 1 : 0);
    return Entry{key, rest.trimmed()};
}

bool onlyCloses(QByteArrayView content)
{
    return std::ranges::all_of(content, [](char c) { return QByteArrayView("}]), ").contains(c); });
}

bool opensFlow(QByteArrayView value)
{
    return (value.startsWith('{') && !value.startsWith("{{")) || (value.startsWith('[') && !value.startsWith("[["));
}

/// "|", ">-" or "|2", which the lines below fill.
bool opensBlock(QByteArrayView value)
{
    return ((value.startsWith('|') || value.startsWith('>')) && value.size() <= 3) || value.startsWith("<<");
}

class OutlineReader
{
public:
    OutlineReader(QByteArrayView text, TextPlace place, Tree &tree, const DocumentSink &sink)
        : m_text(tree.keep(text))
        , m_place(place)
        , m_tree(tree)
        , m_sink(sink)
    {
        blankDirectives(m_text, tree);
    }

    void read()
    {
        while (m_next < size()) {
            const SourceLine line = takeLine();
            if (line.content.startsWith("---") && line.indent == 0)
                endDocument();
            else if (line.content.startsWith("/*") && !line.content.startsWith("/*/"))
                skipComment(line);
            else if (!onlyCloses(line.content))
                addLine(line);
        }
        endDocument();
    }

private:
    struct SourceLine {
        int number = 0;
        int indent = 0;
        QByteArrayView content;
    };
    struct Open {
        int indent = 0;
        Node *node = nullptr;
    };

    qsizetype size() const { return qsizetype(m_text.size()); }

    SourceLine takeLine()
    {
        const QByteArrayView rest = QByteArrayView(m_text).sliced(m_next);
        const qsizetype length = rest.contains('\n') ? rest.indexOf('\n') : rest.size();
        const std::span<char> own = m_text.subspan(size_t(m_next), size_t(length));
        m_next += length + 1;
        SourceLine line{m_place.lineAfter(m_breaks++)};
        for (size_t i = 0; i < own.size() && (own[i] == ' ' || own[i] == '\t' || own[i] == blanked); ++i)
            line.indent += own[i] == blanked ? 0 : 1;
        std::ranges::replace(own, blanked, ' ');
        const QByteArrayView whole = QByteArrayView(own).trimmed();
        line.content = withoutComment(whole);
        // A command may go on over it.
        if (!whole.isEmpty())
            std::ranges::fill(own.subspan(size_t(whole.data() - own.data() + line.content.size())), ' ');
        return line;
    }

    void skipComment(SourceLine line)
    {
        // A pattern of a shell's "case" may start so too.
        m_mayCloseComment =
            m_mayCloseComment && (line.content.contains("*/") || QByteArrayView(m_text).mid(m_next).contains("*/"));
        while (m_mayCloseComment && !line.content.contains("*/") && m_next < size())
            line = takeLine();
    }

    /// Takes in the lines that continue a command.
    QByteArrayView continued(QByteArrayView text)
    {
        for (QByteArrayView last = text; (last.endsWith('\\') || last.endsWith(" `")) && m_next < size();) {
            const QByteArrayView ahead = QByteArrayView(m_text).sliced(m_next).left(80).trimmed();
            const bool isPassedOver = ahead.startsWith(blanked) || ahead.startsWith('#');
            const QByteArrayView more = takeLine().content;
            if (more.isEmpty() && isPassedOver)
                continue;
            last = more;
            text = more.isEmpty() ? text : QByteArrayView(text.begin(), more.end());
        }
        return text;
    }

    /// Takes in the lines of a folded block, which are one text.
    QByteArrayView folded(QByteArrayView marker, int indent)
    {
        const char *end = marker.end();
        while (m_next < size()) {
            const QByteArrayView ahead = QByteArrayView(m_text).sliced(m_next);
            const auto *start =
                std::ranges::find_if(ahead, [](char c) { return c != ' ' && c != blanked && c != '\r'; });
            if (start != ahead.end() && *start != '\n' && std::count(ahead.begin(), start, ' ') <= indent)
                break;
            if (const QByteArrayView more = takeLine().content; !more.isEmpty())
                end = more.end();
        }
        return {marker.end(), end};
    }

    void endDocument()
    {
        if (!m_open.isEmpty())
            m_sink(*m_open.constFirst().node);
        m_open.clear();
    }

    /// The node that takes a line at this column. A list may stand at the column of its key.
    Node &parentAt(int indent, bool isItem, int line)
    {
        while (m_open.size() > 1
               && (m_open.last().indent > indent || m_open.size() > deepestNode / 2
                   || (m_open.last().indent == indent && !(isItem && !m_open.last().node->key.isEmpty()))))
            m_open.removeLast();
        if (m_open.isEmpty()) {
            m_open.append({-1, &m_tree.add(nullptr, Node::Shape::Map, {}, line)});
            m_open.last().node->isDocument = true;
        }
        return *m_open.last().node;
    }

    Node &open(Node::Shape shape, QByteArrayView key, const SourceLine &line, bool isItem)
    {
        Node &parent = parentAt(line.indent, isItem, line.number);
        if (parent.shape == Node::Shape::Text)
            parent.shape = isItem ? Node::Shape::List : Node::Shape::Map;
        Node &node = m_tree.add(&parent, shape, key, line.number);
        m_open.append({line.indent, &node});
        return node;
    }

    void addLine(SourceLine line)
    {
        Node *item = nullptr;
        const int outerIndent = line.indent;
        while (line.content == "-" || line.content.startsWith("- ")) {
            item = &open(Node::Shape::Text, {}, line, true);
            const QByteArrayView inner = line.content.sliced(1).trimmed();
            line.indent += 2;
            line.content = inner;
        }
        if (const auto entry = opensFlow(line.content) ? std::nullopt : entryOf(line.content))
            fill(open(Node::Shape::Text, entry->key, line, false), entry->value, line.indent);
        else if (item)
            fill(*item, line.content, outerIndent);
        else
            addLoose(line);
    }

    /// An item of a list in brackets, or else a statement.
    void addLoose(const SourceLine &line)
    {
        const bool isOnlyExpression = line.content.startsWith("{{") && line.content.endsWith("}}");
        if (isOnlyExpression) {
            // It stands for lines at any depth, so it closes nothing.
            Node &parent = m_open.isEmpty() ? parentAt(0, false, line.number) : *m_open.last().node;
            m_tree.add(&parent, Node::Shape::Statement, {}, line.number).text = line.content;
            return;
        }
        const Node &parent = parentAt(line.indent, false, line.number);
        if (parent.shape == Node::Shape::List || line.content == "{" || line.content.startsWith("{\"")
            || line.content.startsWith("{ ") || line.content == "[") {
            fill(open(Node::Shape::Text, {}, line, false), line.content, line.indent);
            return;
        }
        // A script may hold several manifests, with only its own lines between them.
        if (m_open.size() == 1 && parent.last && !parent.last->key.isEmpty() && parent.child("kind"))
            endDocument();
        Node &statement = open(Node::Shape::Statement, {}, line, false);
        statement.text = continued(line.content);
        statement.layout = m_place.layoutOr(Node::Layout::Joined);
    }

    void fill(Node &node, QByteArrayView value, int indent)
    {
        // An anchor or a tag.
        if ((value.startsWith('&') || value.startsWith('!')) && value.size() > 1 && value[1] != ' ')
            value = value.contains(' ') ? value.sliced(value.indexOf(' ')).trimmed() : QByteArrayView();
        node.layout = m_place.layoutOr(Node::Layout::Joined);
        if (opensFlow(value))
            readFlowInto(node, value, {node.line, true}, m_tree, int(m_open.size()));
        else if (value.startsWith('>') && opensBlock(value))
            node.text = folded(value, indent);
        else if (!opensBlock(value))
            node.text = unquoted(continued(value));
        if (value.startsWith('"') && node.text.contains("\\n")) {
            node.text = withoutEscapes(node.text, m_tree);
            node.layout = Node::Layout::OneLine;
        }
    }

    std::span<char> m_text;
    TextPlace m_place;
    Tree &m_tree;
    const DocumentSink &m_sink;
    qsizetype m_next = 0;
    int m_breaks = 0;
    bool m_mayCloseComment = true;
    QList<Open> m_open;
};

} // namespace

void readOutline(QByteArrayView text, TextPlace place, Tree &tree, const DocumentSink &sink)
{
    if (!looksLikeJson(text) || text.contains("{{-") || text.contains("{%")) {
        OutlineReader(text, place, tree, sink).read();
        return;
    }
    // JSON that a parser refused may be cut off, or be several documents.
    const QByteArrayView rest = tree.keep(text);
    int breaks = 0;
    for (qsizetype open = 0; open < rest.size(); ++open) {
        breaks += rest[open] == '\n' ? 1 : 0;
        if (rest[open] != '{' && rest[open] != '[')
            continue;
        Node &document = tree.add(nullptr, Node::Shape::Map, {}, place.lineAfter(breaks));
        document.isDocument = true;
        const qsizetype length = readFlowInto(document, rest.sliced(open), {document.line, place.isOneLine}, tree, 0);
        breaks += int(rest.sliced(open, length).count('\n'));
        open += length - 1;
        sink(document);
    }
}

bool looksLikeJson(QByteArrayView text)
{
    constexpr qsizetype reach = 400;
    const QByteArrayView head = text.left(reach).trimmed();
    const QByteArrayView inside = head.mid(1).trimmed();
    return (head.startsWith('{') && inside.startsWith('"'))
        || (head.startsWith('[')
            && (inside.startsWith('"') || (inside.startsWith('{') && inside.sliced(1).trimmed().startsWith('"'))));
}

} // namespace relscope
