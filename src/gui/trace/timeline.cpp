#include "gui/trace/timeline.h"

#include "gui/core/theme.h"
#include "present/tr.h"

#include <QMouseEvent>
#include <QPainter>

namespace relscope {

Timeline::Timeline(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void Timeline::setTrace(const Catalog &catalog, const Trace &trace)
{
    constexpr qsizetype most = 12;
    m_milestones = milestonesOf(catalog, trace);
    QStringList description;
    for (const Milestone &milestone : std::as_const(m_milestones))
        description.append(tr("%1: %2").arg(milestone.when, milestone.label));
    m_milestones.remove(0, std::max<qsizetype>(m_milestones.size() - most, 0));
    setAccessibleDescription(description.join(", "_L1));
    setVisible(!m_milestones.isEmpty());
    updateGeometry();
    update();
}

QSize Timeline::sizeHint() const
{
    const bool hasThirdLine = std::ranges::any_of(
        m_milestones, [](const Milestone &each) { return each.isUntold && !each.remark.isEmpty(); });
    return {0, (hasThirdLine ? 7 : 6) * fontMetrics().height() + 8};
}

QRectF Timeline::slotOf(qsizetype milestone) const
{
    const qreal each = std::min<qreal>(qreal(width()) / qreal(m_milestones.size()), 16 * fontMetrics().height());
    return {qreal(milestone) * each, 0, each, qreal(height())};
}

void Timeline::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal line = fontMetrics().height();
    const qreal axis = 2.4 * line;
    QFont bold = font();
    bold.setBold(true);
    for (qsizetype i = 0; i < m_milestones.size(); ++i) {
        const Milestone &milestone = m_milestones.at(i);
        const QRectF slot = slotOf(i);
        const QColor color = toneColor(milestone.tone, palette());
        const QPointF center(slot.center().x(), axis);
        const bool ends = milestone.ends;
        if (const bool last = i + 1 == m_milestones.size(); !ends || !last) {
            painter.setPen(QPen(toneTint(milestone.tone, palette(), 4), 4, ends || last ? Qt::DotLine : Qt::SolidLine,
                                Qt::RoundCap));
            painter.drawLine(center, center + QPointF(slot.width() * (last ? 0.45 : 1), 0));
        }
        painter.setPen(QPen(palette().color(QPalette::Window), 3));
        painter.setBrush(color);
        painter.drawEllipse(center, 0.7 * line, 0.7 * line);
        if (ends) {
            painter.setPen(QPen(palette().color(QPalette::Base), 2, Qt::SolidLine, Qt::RoundCap));
            for (const qreal slope : {-1, 1})
                painter.drawLine(center + QPointF(-1, -slope) * line / 5, center + QPointF(1, slope) * line / 5);
        }
        const auto write = [&](qreal top, const QString &text, const QColor &ink, const QFont &face) {
            painter.setFont(face);
            painter.setPen(ink);
            painter.drawText(QRectF(slot.left(), top, slot.width(), line * 1.2), Qt::AlignCenter,
                             QFontMetrics(face).elidedText(text, Qt::ElideRight, int(slot.width()) - 4));
        };
        write(0.3 * line, milestone.when, toneColor(Tone::Plain, palette()), font());
        write(axis + line, milestone.label, color, bold);
        write(axis + 2.2 * line, milestone.remark, toneColor(Tone::Muted, palette()), font());
        if (milestone.isUntold)
            write(axis + (milestone.remark.isEmpty() ? 2.2 : 3.4) * line, tr("in no note"),
                  toneColor(Tone::Warning, palette()), font());
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent *event)
{
    for (qsizetype i = 0; i < m_milestones.size(); ++i) {
        if (const auto note = m_milestones.at(i).note; note && slotOf(i).contains(event->position()))
            Q_EMIT noteChosen(*note);
    }
}

} // namespace relscope
