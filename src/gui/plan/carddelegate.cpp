#include "gui/plan/carddelegate.h"

#include "gui/core/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace relscope {
namespace {

void drawCentred(QPainter *painter, const LaidOutText &text, const QRect &room, const QColor &color)
{
    const QSizeF spare = (QSizeF(room.size()) - text.size()) / 2;
    text.draw(painter, room.topLeft() + QPoint(int(spare.width()), int(spare.height())), color);
}

} // namespace

/// At the top of `room`, on its left or its right.
void CardDelegate::paintPill(QPainter *painter, const QStyleOptionViewItem &option, const QRect &room,
                             const QString &text, Tone tone, Qt::Alignment side) const
{
    constexpr int padding = 7;
    const auto shown = texts().line({text}, painter->font(), option.palette, room.width() - (2 * padding));
    const QRect pill =
        QStyle::alignedRect(Qt::LeftToRight, side | Qt::AlignTop, shown->size().toSize() + QSize(2 * padding, 3), room);
    painter->setPen(Qt::NoPen);
    painter->setBrush(toneTint(tone, option.palette));
    painter->drawRoundedRect(pill, pill.height() / 2.0, pill.height() / 2.0);
    drawCentred(painter, *shown, pill, toneColor(tone, option.palette));
}

void CardDelegate::paintLabels(QPainter *painter, const QStyleOptionViewItem &option, const PlanCard &card,
                               QRect room) const
{
    const int pitch = painter->fontMetrics().height() + 5;
    if (!card.label.content.text.isEmpty()) {
        paintPill(painter, option, room, card.label.content.text, card.label.tone);
        room.translate(0, pitch);
    }
    if (!card.qualifier.isEmpty()) {
        texts()
            .line({card.qualifier}, painter->font(), option.palette, room.width() - 7)
            ->draw(painter, room.topLeft() + QPoint(7, 1), toneColor(Tone::Muted, option.palette));
        room.translate(0, pitch);
    }
    if (card.isNew)
        paintPill(painter, option, room, tr("New"), Tone::Info);
}

CardLayout CardDelegate::layOut(const QStyleOptionViewItem &option, int item) const
{
    return {m_model.card(item), option, workspace().query(), texts()};
}

void CardDelegate::paintHeading(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Cell count = m_model.countAt(index.row());
    const QRect content = CardLayout::contentOf(option);
    const int countWidth = option.fontMetrics.horizontalAdvance(count.content.text) + 24;
    QStyleOptionViewItem title = option;
    title.rect = content.adjusted(-8, 0, -countWidth, 0);
    painter->save();
    painter->setClipRegion(QRegion(option.rect) - title.rect, Qt::IntersectClip);
    painter->fillRect(option.rect, toneTint(Tone::Muted, option.palette, 0.8));
    paintSelection(painter, option);
    painter->restore();
    CellDelegate::paint(painter, title, index);
    if (!count.content.text.isEmpty())
        paintPill(painter, option,
                  content.adjusted(0, (content.height() - painter->fontMetrics().height() - 3) / 2, 0, 0),
                  count.content.text, count.tone, Qt::AlignRight);
}

void CardDelegate::paintButton(QPainter *painter, const QStyleOptionViewItem &option, const CardLayout::Button &button,
                               bool isOn) const
{
    const Tone tone = button.state == ReviewState::Todo ? Tone::Info
        : button.state == ReviewState::Done             ? Tone::Good
                                                        : Tone::Muted;
    const QColor color = toneColor(tone, option.palette);
    painter->setPen(isOn ? color : hairline(option.palette));
    painter->setBrush(isOn                                  ? color
                          : button.rect.contains(m_pointer) ? toneTint(tone, option.palette, 1.5)
                                                            : option.palette.color(QPalette::Button));
    painter->drawRoundedRect(QRectF(button.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (button.icon.isEmpty())
        drawCentred(painter, *texts().line({button.text}, painter->font(), option.palette, button.rect.width()),
                    button.rect, option.palette.color(QPalette::Active, isOn ? QPalette::Base : QPalette::ButtonText));
    else
        themeIcon(button.icon).paint(painter, button.rect.adjusted(4, 4, -4, -4));
}

void CardDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    painter->save();
    painter->setClipRect(option.rect);
    painter->setFont(CardLayout::labelFont(option.font));
    if (const auto item = m_model.itemAt(index.row())) {
        const PlanCard card = m_model.card(*item);
        const CardLayout layout = layOut(option, *item);
        paintSelection(painter, option);
        if (const QRect content = CardLayout::contentOf(option);
            card.state && !card.isPlace && m_model.itemAt(index.row() - 1)) {
            painter->setPen(hairline(option.palette));
            painter->drawLine(content.topLeft(), content.topRight());
        }
        painter->setRenderHint(QPainter::Antialiasing);
        paintLabels(painter, option, card, layout.labels);
        const bool isSettled = card.state == ReviewState::Done || card.state == ReviewState::NotRelevant;
        layout.text.text->draw(painter, layout.text.topLeft,
                               toneColor(isSettled ? Tone::Muted : Tone::Plain, option.palette));
        layout.details.text->draw(painter, layout.details.topLeft, toneColor(Tone::Muted, option.palette));
        painter->setPen(Qt::NoPen);
        painter->setBrush(toneTint(Tone::Info, option.palette, 0.7));
        painter->drawRoundedRect(layout.remarksBox, 4, 4);
        layout.remarksOfUser.text->draw(painter, layout.remarksOfUser.topLeft, toneColor(Tone::Plain, option.palette));
        for (const CardLayout::Button &button : layout.buttons)
            paintButton(painter, option, button, button.state && button.state == card.state);
    } else {
        painter->setRenderHint(QPainter::Antialiasing);
        paintHeading(painter, option, index);
    }
    painter->restore();
}

bool CardDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                             const QModelIndex &index)
{
    const auto item = m_model.itemAt(index.row());
    if (!item)
        return CellDelegate::helpEvent(event, view, option, index);
    const CardLayout layout = layOut(option, *item);
    const CardLayout::Button *button = layout.buttonAt(event->pos());
    const QAction *action = button ? view->window()->findChild<QAction *>(button->action) : nullptr;
    const PlanCard card = m_model.card(*item);
    const QString labels =
        layout.labels.contains(event->pos()) ? (card.label.content.text + u'\n' + card.qualifier).trimmed() : QString();
    QToolTip::showText(event->globalPos(),
                       action ? tr("%1 (%2)").arg(button->text, action->shortcut().toString(QKeySequence::NativeText))
                              : labels,
                       view->viewport());
    return true;
}

} // namespace relscope
