#pragma once

#include "extract/catalog.h"
#include "models/scope.h"

#include <QAbstractItemModel>

namespace relscope {

/// Lines, their releases and their sections, each with the number of notes that it holds.
class ReleaseTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Role : quint16 {
        CountRole = Qt::UserRole + 100,
        /// How many of the counted notes need action.
        ActionCountRole,
        /// A short remark after the name, such as a date.
        RemarkRole,
        /// Pre-releases, and what has no match.
        DimmedRole,
    };

    using QAbstractItemModel::QAbstractItemModel;

    void setCatalog(CatalogPtr catalog, bool withPrereleases);
    /// Counts only these notes, as after a search; without a list, all.
    void setMatches(const std::optional<QList<NoteIndex>> &matches);

    Scope scopeAt(const QModelIndex &index) const;
    /// The row of a scope, or of the nearest one that holds it. Invalid for a hidden pre-release.
    QModelIndex indexOf(const Scope &scope) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Node {
        Scope scope;
        int parent = -1;
        int row = 0;
        QList<int> children;
        int count = 0;
        int actions = 0;
    };

    int addNode(int parent, const Scope &scope, qsizetype count = 0);
    void addRelease(int parent, ReleaseIndex index);
    void count(NoteIndex index, std::vector<NoteIndex> &lastCounted);
    void recount(const std::optional<QList<NoteIndex>> &matches);
    QString titleOf(const Scope &scope) const;
    QString remarkOn(const Scope &scope) const;
    QModelIndex indexOfNode(int node) const { return createIndex(m_nodes[node].row, 0, quintptr(node)); }

    CatalogPtr m_catalog;
    /// The first is the invisible root, the second "All releases".
    QList<Node> m_nodes{Node()};
    /// For each release its node, then the node that shows each of its sections. Empty when hidden.
    QList<QList<int>> m_nodesOfRelease;
    bool m_filtered = false;
};

} // namespace relscope
