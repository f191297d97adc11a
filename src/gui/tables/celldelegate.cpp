#include "gui/tables/celldelegate.h"

#include "present/tr.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace relscope {
namespace {

constexpr int cellPadding = 6;
constexpr int badgePadding = 6;

void paintChevron(QPainter *painter, const QRect &row, bool open, const QColor &color)
{
    const qreal size = row.height() / 7.0;
    painter->save();
    painter->translate(row.left() + cellPadding + 2 * size, QRectF(row).center().y());
    painter->rotate(open ? 90 : 0);
    painter->setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(QPolygonF{{-size / 2, -size}, {size / 2, 0}, {-size / 2, size}});
    painter->restore();
}

} // namespace

void paintSelection(QPainter *painter, const QStyleOptionViewItem &option)
{
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, selectionTint(option.palette, option.widget && option.widget->hasFocus()));
}

CellDelegate::Placed CellDelegate::place(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    Placed placed{index.data(CellRole).value<Cell>()};
    const bool heading = index.data(GroupOpenRole).isValid();
    QFont font = option.font;
    if (placed.cell.badge) {
        font.setPointSizeF(font.pointSizeF() * 0.9);
        font.setBold(placed.cell.content.text.size() == 1);
    }
    const QList<TextRange> matches =
        heading || placed.cell.badge ? QList<TextRange>() : m_workspace.query().highlights(placed.cell.content.text);
    const int indent = cellPadding + (heading ? option.rect.height() * 3 / 4 : placed.cell.badge ? badgePadding : 0);
    const int width = option.rect.width() - indent - (placed.cell.badge ? badgePadding : cellPadding / 2);

    // A column of names or labels stays on one line.
    constexpr int narrowestToWrap = 20;
    const int columnWidth = index.model()->headerData(index.column(), Qt::Horizontal, WidthRole).toInt();
    const bool wraps =
        m_isWrapped && !heading && !placed.cell.badge && (columnWidth == 0 || columnWidth >= narrowestToWrap);
    placed.text = wraps ? m_texts.laidOut(placed.cell.content, font, option.palette,
                                          CellText::formatted(matches, matchFormat(option.palette)),
                                          {.width = std::clamp(width, 1, readableWidth(font) * 3 / 2), .wraps = true})
                        : m_texts.line(placed.cell.content, font, option.palette, width, matches);
    const qreal lineHeight = wraps ? std::ceil(QFontMetricsF(font).height()) : placed.text->size().height();
    const int firstLine = m_isWrapped && !heading ? option.fontMetrics.height() + 8 : option.rect.height();
    placed.topLeft = QPointF(option.rect.left() + indent, option.rect.top() + std::round((firstLine - lineHeight) / 2));
    return placed;
}

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const QVariant open = index.data(GroupOpenRole);
    if (open.isValid()) {
        painter->fillRect(option.rect, toneTint(Tone::Muted, option.palette, 0.8));
        paintChevron(painter, option.rect, open.toBool(), toneColor(Tone::Muted, option.palette));
    }
    paintSelection(painter, option);

    const Placed placed = place(option, index);
    if (placed.cell.badge) {
        const QRectF badge = QRectF(placed.topLeft, placed.text->size()).adjusted(-badgePadding, -1, badgePadding, 1);
        painter->setPen(Qt::NoPen);
        painter->setBrush(toneTint(placed.cell.tone, option.palette));
        painter->drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    }
    const Tone tone = open.isValid() && placed.cell.tone == Tone::Plain ? Tone::Muted : placed.cell.tone;
    placed.text->draw(painter, placed.topLeft, toneColor(tone, option.palette));
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {0, qCeil(place(option, index).text->size().height()) + 8};
}

QString CellDelegate::linkAt(const QStyleOptionViewItem &option, const QModelIndex &index, QPoint position) const
{
    const Placed placed = place(option, index);
    return placed.text->linkAt(position - placed.topLeft);
}

bool CellDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                             const QModelIndex &index)
{
    constexpr int longest = 600;
    if (event->type() != QEvent::ToolTip || !index.isValid())
        return false;
    const Placed placed = place(option, index);
    const QString tip = placed.cell.tip.isEmpty() && placed.text->isCut() ? shortened(placed.cell.content.text, longest)
                                                                          : placed.cell.tip;
    QToolTip::showText(event->globalPos(), tip.isEmpty() ? tip : literalHtml(tip), view->viewport(), option.rect);
    return true;
}

} // namespace relscope
