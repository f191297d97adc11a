#include "inventory/syntax/tree.h"

namespace relscope {

const Node &Node::operator[](std::string_view name) const
{
    static const Node none;
    const Node *found = child(name);
    return found ? *found : none;
}

QByteArrayView Node::holder() const
{
    return key.isEmpty() && parent && !isDocument ? parent->key : key;
}

Node &Tree::add(Node *parent, Node::Shape shape, QByteArrayView key, int line)
{
    Node &node = *std::pmr::polymorphic_allocator<>(&m_memory).new_object<Node>();
    node.shape = shape;
    node.key = key;
    node.line = node.textLine = node.lastLine = line;
    if (parent)
        attach(*parent, node);
    return node;
}

void Tree::attach(Node &parent, Node &child)
{
    child.parent = &parent;
    (parent.last ? parent.last->next : parent.first) = &child;
    parent.last = &child;
}

std::span<char> Tree::keep(QByteArrayView text)
{
    // One byte more, so that the end of one text is never the start of the next.
    auto *copy = static_cast<char *>(m_memory.allocate(size_t(text.size()) + 1, 1));
    std::ranges::copy(text, copy);
    return {copy, size_t(text.size())};
}

void Tree::clear()
{
    m_memory.release();
    m_conditions.clear();
}

QString Tree::conditionAt(const char *position) const
{
    const auto after = m_conditions.upper_bound(position);
    return after == m_conditions.begin() ? QString() : std::prev(after)->second;
}

} // namespace relscope
