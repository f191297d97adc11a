#pragma once

#include "gui/core/workspace.h"
#include "gui/tables/textcache.h"
#include "models/diffmodel.h"

#include <QStyledItemDelegate>

namespace relscope {

Tone diffTone(AlignedRow::State state);

/// Paints one side of a diff row: a sign, line numbers, and wrapped text with its changed words marked.
class DiffDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    DiffDelegate(const Workspace &workspace, const DiffModel &model, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_workspace(workspace)
        , m_model(model)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    /// The height that the text needs in the width of `option.rect`.
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    /// A guess that costs no layout, for rows that are not on screen.
    int estimatedHeight(const QFontMetrics &metrics, int width, int row) const;
    QString linkAt(const QStyleOptionViewItem &option, const QModelIndex &index, QPoint position) const;

private:
    QFont textFont(const QStyleOptionViewItem &option) const;
    int numberColumns() const;
    int gutterWidth(const QStyleOptionViewItem &option) const;
    int padding() const { return showsNotes(m_model.mode()) ? 4 : 1; }
    QRect textRect(const QStyleOptionViewItem &option) const;
    std::shared_ptr<const CellText> layOut(const QStyleOptionViewItem &option, const QModelIndex &index,
                                           const DiffSide &side) const;
    void paintBand(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const;
    void paintGutter(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const;

    const Workspace &m_workspace;
    const DiffModel &m_model;
    mutable TextCache m_texts;
};

} // namespace relscope
