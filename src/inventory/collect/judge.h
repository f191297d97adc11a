#pragma once

#include "inventory/collect/uselog.h"
#include "inventory/inventory.h"

namespace relscope {

/// Walks the documents of one origin, and judges each name by its place.
class Judge
{
public:
    /// Helm releases, nodes and gaps go to `inventory`. `depth` counts the releases that the origin lies within.
    Judge(Tree &tree, UseLog &log, Inventory &inventory, int depth);

    void judge(Node &document) { visit(document); }

private:
    void visit(Node &node);
    void visitMap(Node &map);
    void visitMembers(Node &map);
    void visitList(Node &list);
    void visitText(Node &node);
    void visitStatement(Node &statement);
    void visitContainer(Node &container);
    void readCommand(std::initializer_list<Node *> lists, bool startsWithProgram);
    bool descendInto(Node &node);
    bool isSettledAlone(const Node &object);
    void readRelease(const Node &object);
    UsedObject objectOf(const Node &map) const;

    Tree &m_tree;
    UseLog &m_log;
    Inventory &m_inventory;
    int m_depth;
    /// How many texts the current node lies within.
    int m_embedding = 0;
};

} // namespace relscope
