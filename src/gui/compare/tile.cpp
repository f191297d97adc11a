#include "gui/compare/tile.h"

#include "gui/core/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace relscope {
namespace {

constexpr QMargins tileMargins(11, 5, 8, 7);

} // namespace

Tile::Tile(const QString &name, Tone tone, QWidget *parent)
    : QAbstractButton(parent)
    , m_tone(tone)
{
    setObjectName(name);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Tile::setCount(qsizetype count, const QString &label)
{
    m_count = count;
    m_label = label;
    setAccessibleName(locale().toString(count) + u' ' + label);
    updateGeometry();
    update();
}

QFont Tile::numberFont() const
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    large.setBold(true);
    return large;
}

QSize Tile::sizeHint() const
{
    return QSize(fontMetrics().horizontalAdvance(m_label) + 2,
                 QFontMetrics(numberFont()).height() + fontMetrics().height())
        .grownBy(tileMargins);
}

QSize Tile::minimumSizeHint() const
{
    return {8 * fontMetrics().averageCharWidth(), sizeHint().height()};
}

void Tile::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void Tile::paintEvent(QPaintEvent *)
{
    constexpr qreal radius = 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Tone tone = m_count > 0 ? m_tone : Tone::Muted;
    const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(frame, radius, radius);
    painter.setPen(underMouse() || hasFocus()
                       ? QPen(palette().color(QPalette::Active, QPalette::Accent), hasFocus() ? 2 : 1)
                       : QPen(hairline(palette())));
    painter.setBrush(tone == Tone::Muted || tone == Tone::Plain ? QColor(Qt::transparent)
                                                                : toneTint(tone, palette(), 0.7));
    painter.drawRoundedRect(frame, radius, radius);

    const QRect inner = rect().marginsRemoved(tileMargins);
    painter.setPen(toneColor(m_count > 0 ? Tone::Plain : Tone::Muted, palette()));
    painter.drawText(inner, Qt::AlignLeft | Qt::AlignBottom,
                     fontMetrics().elidedText(m_label, Qt::ElideRight, inner.width()));
    painter.setFont(numberFont());
    painter.setPen(toneColor(tone, palette()));
    painter.drawText(inner, Qt::AlignLeft | Qt::AlignTop, locale().toString(m_count));
}

} // namespace relscope
