#include "gui/compare/diffdelegate.h"

#include "gui/detail/codeview.h"
#include "present/tr.h"

#include <QPainter>

namespace relscope {
namespace {

using State = AlignedRow::State;

int bandHeight(const QFontMetrics &metrics)
{
    return metrics.height() + 8;
}

int numberWidth(const QStyleOptionViewItem &option)
{
    return (5 * option.fontMetrics.horizontalAdvance(u'0')) + 4;
}

} // namespace

Tone diffTone(State state)
{
    return state == State::Added  ? Tone::Good
        : state == State::Removed ? Tone::Danger
        : state == State::Changed ? Tone::Warning
                                  : Tone::Muted;
}

QFont DiffDelegate::textFont(const QStyleOptionViewItem &option) const
{
    return showsSource(m_model.mode()) ? codeFont(option.font) : option.font;
}

int DiffDelegate::numberColumns() const
{
    return !showsSource(m_model.mode()) ? 0 : m_model.mode() == DiffMode::SplitSource ? 1 : 2;
}

int DiffDelegate::gutterWidth(const QStyleOptionViewItem &option) const
{
    return numberColumns() * numberWidth(option) + option.fontMetrics.height() + 4;
}

QRect DiffDelegate::textRect(const QStyleOptionViewItem &option) const
{
    return option.rect.adjusted(gutterWidth(option) + 6, padding(), -8, 0);
}

std::shared_ptr<const CellText> DiffDelegate::layOut(const QStyleOptionViewItem &option, const QModelIndex &index,
                                                     const DiffSide &side) const
{
    const State state = m_model.diffRow(index.row()).state;
    const bool isOld = state == State::Changed ? index.column() == 0 : state == State::Removed;
    CellText::Formats formats = syntaxFormats(side.syntax, option.palette);
    // More than colour: old words are struck out, new ones underlined.
    QTextCharFormat changed;
    changed.setBackground(toneTint(isOld ? Tone::Danger : Tone::Good, option.palette, 2));
    changed.setFontStrikeOut(isOld && !showsSource(m_model.mode()));
    changed.setFontUnderline(!changed.fontStrikeOut());
    formats += CellText::formatted(side.changed, changed);
    formats += CellText::formatted(m_workspace.query().highlights(side.content.text), matchFormat(option.palette));
    return m_texts.laidOut(side.content, textFont(option), option.palette, formats,
                           {.width = std::max(textRect(option).width(), 1), .wraps = true});
}

QSize DiffDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (m_model.spans(index.row()))
        return {0, bandHeight(option.fontMetrics)};
    const DiffSide *side = m_model.side(index);
    return {0, side ? qCeil(layOut(option, index, *side)->size().height()) + 2 * padding() : 0};
}

int DiffDelegate::estimatedHeight(const QFontMetrics &metrics, int width, int row) const
{
    if (m_model.spans(row))
        return bandHeight(metrics);
    qsizetype length = 0;
    for (const auto &side : m_model.diffRow(row).sides)
        length = std::max(length, side ? side->content.text.size() : 0);
    const qsizetype perLine = std::max(width / metrics.averageCharWidth() - 6, 1);
    return int(std::min<qsizetype>(length / perLine + 1, 100)) * metrics.height() + 2 * padding();
}

QString DiffDelegate::linkAt(const QStyleOptionViewItem &option, const QModelIndex &index, QPoint position) const
{
    const DiffSide *side = m_model.side(index);
    return side ? layOut(option, index, *side)->linkAt(position - textRect(option).topLeft()) : QString();
}

void DiffDelegate::paintBand(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const bool fold = m_model.foldedCount(index.row()) > 0;
    QFont font = option.font;
    font.setBold(!fold);
    painter->fillRect(option.rect, toneTint(fold ? Tone::Info : Tone::Muted, option.palette, fold ? 0.5 : 1));
    painter->setFont(font);
    painter->setPen(toneColor(fold ? Tone::Info : Tone::Plain, option.palette));
    painter->drawText(option.rect.adjusted(8, 0, -8, 0), Qt::AlignVCenter | (fold ? Qt::AlignHCenter : Qt::AlignLeft),
                      index.data().toString());
}

void DiffDelegate::paintGutter(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const DiffRow &row = m_model.diffRow(index.row());
    QRect cell(option.rect.left(), option.rect.top() + padding(), numberWidth(option),
               QFontMetrics(textFont(option)).height());
    painter->setFont(textFont(option));
    painter->setPen(toneColor(Tone::Muted, option.palette));
    for (int column = 0; column < numberColumns(); ++column, cell.translate(cell.width(), 0)) {
        if (const auto &side = row.sides.at(size_t(numberColumns() == 1 ? index.column() : column)))
            painter->drawText(cell, Qt::AlignRight, QString::number(side->source.firstLine));
    }
    QFont bold = textFont(option);
    bold.setBold(true);
    cell.setRight(option.rect.left() + gutterWidth(option));
    painter->setFont(bold);
    painter->setPen(toneColor(diffTone(row.state), option.palette));
    painter->drawText(cell, Qt::AlignCenter, u" ~−+"_s.at(int(row.state)));
}

void DiffDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    painter->save();
    painter->setClipRect(option.rect);
    const DiffRow &row = m_model.diffRow(index.row());
    if (m_model.spans(index.row())) {
        paintBand(painter, option, index);
    } else if (const DiffSide *side = m_model.side(index)) {
        const QRect gutter(option.rect.topLeft(), QSize(gutterWidth(option), option.rect.height()));
        if (row.isDifference())
            painter->fillRect(option.rect, toneTint(diffTone(row.state), option.palette, 0.6));
        painter->fillRect(gutter, toneTint(diffTone(row.state), option.palette, row.isDifference() ? 0.8 : 0.4));
        paintGutter(painter, option, index);
        layOut(option, index, *side)->draw(painter, textRect(option).topLeft(), toneColor(Tone::Plain, option.palette));
    } else {
        painter->fillRect(option.rect, QBrush(toneTint(Tone::Muted, option.palette, 1.2), Qt::BDiagPattern));
    }

    painter->setPen(hairline(option.palette));
    if (!showsSource(m_model.mode()))
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
    if (index.column() == 1)
        painter->drawLine(option.rect.topLeft(), option.rect.bottomLeft());
    // An outline, since a tint would hide the row's own.
    if (option.state & QStyle::State_Selected) {
        const bool joinsLeft = index.column() == 1;
        const bool joinsRight = !joinsLeft && m_model.columnCount() == 2 && !m_model.spans(index.row());
        painter->setPen(QPen(option.palette.color(QPalette::Active, QPalette::Accent), 2, Qt::SolidLine, Qt::SquareCap,
                             Qt::MiterJoin));
        painter->drawRect(option.rect.adjusted(joinsLeft ? -2 : 1, 1, joinsRight ? 2 : -1, -1));
    }
    painter->restore();
}

} // namespace relscope
