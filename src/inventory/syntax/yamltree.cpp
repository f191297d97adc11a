#include "inventory/syntax/yamltree.h"

#include <QHash>
#include <QSet>

#include <yaml.h>

namespace relscope {
namespace {

class YamlTreeReader
{
public:
    YamlTreeReader(QByteArrayView text, TextPlace place, Tree &tree)
        : m_place(place)
        , m_tree(tree)
        , m_copiesLeft(text.size() + fewestCopies)
    {
        yaml_parser_initialize(&m_parser);
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): libyaml's bytes are unsigned.
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const uchar *>(text.data()), size_t(text.size()));
    }
    ~YamlTreeReader()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }
    Q_DISABLE_COPY_MOVE(YamlTreeReader)

    bool read(const DocumentSink &sink)
    {
        if (advance() != YAML_STREAM_START_EVENT)
            return false;
        while (advance() == YAML_DOCUMENT_START_EVENT) {
            m_anchors.clear();
            advance();
            Node *document = value({}, lineOf(m_event.start_mark), 0);
            if (!document || !document->text.isEmpty() || advance() != YAML_DOCUMENT_END_EVENT)
                return false;
            document->isDocument = true;
            sink(*document);
        }
        return m_event.type == YAML_STREAM_END_EVENT;
    }

private:
    /// Aliases may add this many nodes, and one for each byte. A text that wants more is scanned instead.
    static constexpr qsizetype fewestCopies = 10'000;

    yaml_event_type_t advance()
    {
        yaml_event_delete(&m_event);
        return yaml_parser_parse(&m_parser, &m_event) == 0 ? YAML_NO_EVENT : m_event.type;
    }

    int lineOf(const yaml_mark_t &mark) const { return m_place.lineAfter(int(mark.line)); }
    QByteArrayView scalar() { return m_tree.keep({m_event.data.scalar.value, qsizetype(m_event.data.scalar.length)}); }
    static QByteArray nameOf(const yaml_char_t *anchor)
    {
        return anchor ? QByteArrayView(anchor).toByteArray() : QByteArray();
    }

    /// Null on failure. The current event starts the value.
    Node *value(QByteArrayView key, int line, int depth)
    {
        if (depth > deepestNode)
            return nullptr;
        QByteArray anchor;
        Node *node = nullptr;
        if (m_event.type == YAML_ALIAS_EVENT) {
            const Node *original = m_anchors.value(nameOf(m_event.data.alias.anchor));
            node = original ? copyOf(*original, depth) : nullptr;
        } else if (m_event.type == YAML_SCALAR_EVENT) {
            anchor = nameOf(m_event.data.scalar.anchor);
            node = &text(line);
        } else if (m_event.type == YAML_SEQUENCE_START_EVENT) {
            anchor = nameOf(m_event.data.sequence_start.anchor);
            node = list(line, depth);
        } else if (m_event.type == YAML_MAPPING_START_EVENT) {
            anchor = nameOf(m_event.data.mapping_start.anchor);
            node = map(line, depth);
        }
        if (node)
            node->key = key;
        if (!anchor.isEmpty())
            m_anchors.insert(anchor, node);
        return node;
    }

    Node &text(int line)
    {
        Node &node = m_tree.add(nullptr, Node::Shape::Text, {}, line);
        node.text = scalar();
        node.textLine = lineOf(m_event.start_mark);
        node.lastLine = lineOf(m_event.end_mark);
        if (m_event.data.scalar.style == YAML_LITERAL_SCALAR_STYLE) {
            node.textLine = m_place.lineAfter(int(m_event.start_mark.line) + 1);
            node.layout = m_place.layoutOr(Node::Layout::Literal);
        } else if (node.lastLine > node.textLine) {
            node.layout = Node::Layout::Folded;
        }
        return node;
    }

    Node *list(int line, int depth)
    {
        Node &node = m_tree.add(nullptr, Node::Shape::List, {}, line);
        while (advance() != YAML_SEQUENCE_END_EVENT) {
            Node *item = value({}, lineOf(m_event.start_mark), depth + 1);
            if (!item)
                return nullptr;
            Tree::attach(node, *item);
        }
        return &node;
    }

    Node *map(int line, int depth)
    {
        Node &node = m_tree.add(nullptr, Node::Shape::Map, {}, line);
        QList<const Node *> merged;
        while (advance() != YAML_MAPPING_END_EVENT) {
            // "{{ .Values.name }}" is a mapping with a mapping for a key.
            if (m_event.type != YAML_SCALAR_EVENT)
                return nullptr;
            const QByteArrayView key = scalar();
            const int keyLine = lineOf(m_event.start_mark);
            // A command with a colon in it.
            if (depth == 0 && key.contains(" -"))
                return nullptr;
            advance();
            Node *member = value(key, keyLine, depth + 1);
            if (!member)
                return nullptr;
            if (key != "<<")
                Tree::attach(node, *member);
            else if (member->shape == Node::Shape::List)
                std::ranges::transform(*member, std::back_inserter(merged), [](const Node &each) { return &each; });
            else
                merged.append(member);
        }
        return merged.isEmpty() || merge(node, merged, depth) ? &node : nullptr;
    }

    bool merge(Node &node, const QList<const Node *> &others, int depth)
    {
        QSet<QByteArrayView> keys;
        for (const Node &own : node)
            keys.insert(own.key);
        for (const Node *other : others) {
            for (const Node &member : *other) {
                if (keys.contains(member.key))
                    continue;
                keys.insert(member.key);
                Node *copy = copyOf(member, depth + 1);
                if (!copy)
                    return false;
                Tree::attach(node, *copy);
            }
        }
        return true;
    }

    Node *copyOf(const Node &original, int depth)
    {
        constexpr qsizetype bytesPerNode = 64;
        m_copiesLeft -= 1 + original.text.size() / bytesPerNode;
        if (m_copiesLeft < 0 || depth > deepestNode)
            return nullptr;
        Node &copy = m_tree.add(nullptr, original.shape, {}, 0);
        copy = original;
        copy.first = copy.last = copy.next = nullptr;
        for (const Node &child : original) {
            Node *copied = copyOf(child, depth + 1);
            if (!copied)
                return nullptr;
            Tree::attach(copy, *copied);
        }
        return &copy;
    }

    TextPlace m_place;
    Tree &m_tree;
    qsizetype m_copiesLeft;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    QHash<QByteArray, const Node *> m_anchors;
};

} // namespace

bool readYamlTree(QByteArrayView text, TextPlace place, Tree &tree, const DocumentSink &sink)
{
    return text.isEmpty() || YamlTreeReader(text, place, tree).read(sink);
}

} // namespace relscope
