#pragma once

#include "gui/core/workspace.h"
#include "gui/tables/textcache.h"

#include <QStyledItemDelegate>

namespace relscope {

/// Paints the Cells of a GroupedTableModel, with the search's matches highlighted.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    CellDelegate(const Workspace &workspace, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_workspace(workspace)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    /// The height that the cell needs in the width of `option.rect`.
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setWrapped(bool wrapped) { m_isWrapped = wrapped; }
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;
    QString linkAt(const QStyleOptionViewItem &option, const QModelIndex &index, QPoint position) const;

protected:
    const Workspace &workspace() const { return m_workspace; }
    TextCache &texts() const { return m_texts; }

private:
    struct Placed {
        Cell cell;
        std::shared_ptr<const LaidOutText> text;
        QPointF topLeft;
    };

    Placed place(const QStyleOptionViewItem &option, const QModelIndex &index) const;

    const Workspace &m_workspace;
    mutable TextCache m_texts;
    bool m_isWrapped = false;
};

/// The tint of a selected row, and nothing for others.
void paintSelection(QPainter *painter, const QStyleOptionViewItem &option);

} // namespace relscope
