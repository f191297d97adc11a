#pragma once

#include "models/cell.h"
#include "review/markindex.h"

#include <QAbstractTableModel>

namespace relscope {

/// A flat table whose rows may stand under headings that fold. Subclasses know what an item is.
class GroupedTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Column {
        QString title;
        /// See WidthRole.
        int width = 0;
    };
    struct Group {
        /// Without a title a group has no heading and cannot fold.
        QString title;
        QList<int> items;
        bool open = true;
        /// Shown after the title and the count.
        Cell remark;
        bool showsCount = true;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Nothing for a heading.
    std::optional<int> itemAt(int row) const;
    /// -1 for one that is folded away or not listed.
    int rowOf(int item) const { return item < 0 ? -1 : int(m_rows.indexOf(item)); }
    /// Opens the item's group if it is folded. -1 when the item is not listed.
    int reveal(int item);
    /// Does nothing unless the row is a heading.
    void toggleGroup(int row);
    QList<int> headingRows() const;
    /// Each item once, in the order shown, folded ones too.
    QList<int> items() const;

    /// The marks that a "Review" column shows.
    void setMarks(MarkIndexPtr marks);
    /// What marking an item would store; nothing for one that cannot be marked.
    virtual std::optional<Mark> markOf(int item) const = 0;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    virtual Cell cell(int item, int column) const = 0;

    /// Call these between beginResetModel() and endResetModel().
    void setColumns(const QList<Column> &columns) { m_columns = columns; }
    void setGroups(const QList<Group> &groups);
    const MarkIndex &marks() const { return *m_marks; }
    static Cell markCell(const Mark &mark);

private:
    Cell headingCell(const Group &group) const;
    void layOutRows();

    QList<Column> m_columns;
    QList<Group> m_groups;
    MarkIndexPtr m_marks = std::make_shared<const MarkIndex>();
    /// An item, or for a heading the complement of its group's position.
    QList<int> m_rows;
    /// What the user folded or opened outlasts a new search.
    QHash<QString, bool> m_chosenState;
};

} // namespace relscope
