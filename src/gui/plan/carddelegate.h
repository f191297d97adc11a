#pragma once

#include "gui/plan/cardlayout.h"
#include "gui/tables/celldelegate.h"
#include "models/planmodel.h"

namespace relscope {

/// Paints the cards and the headings of a PlanModel.
class CardDelegate : public CellDelegate
{
    Q_OBJECT

public:
    CardDelegate(const Workspace &workspace, const PlanModel &model, QObject *parent)
        : CellDelegate(workspace, parent)
        , m_model(model)
    {
    }

    CardLayout layOut(const QStyleOptionViewItem &option, int item) const;
    /// Where the mouse is in the viewport, so that the button under it lights up.
    void setPointer(QPoint pointer) { m_pointer = pointer; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    void paintPill(QPainter *painter, const QStyleOptionViewItem &option, const QRect &room, const QString &text,
                   Tone tone, Qt::Alignment side = Qt::AlignLeft) const;
    void paintLabels(QPainter *painter, const QStyleOptionViewItem &option, const PlanCard &card, QRect room) const;
    void paintHeading(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const;
    void paintButton(QPainter *painter, const QStyleOptionViewItem &option, const CardLayout::Button &button,
                     bool isOn) const;

    const PlanModel &m_model;
    QPoint m_pointer{-1, -1};
};

} // namespace relscope
