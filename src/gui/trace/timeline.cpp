#include "gui/trace/timeline.h"

#include "gui/core/theme.h"
#include "models/plantables.h"
#include "present/labels.h"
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
    m_milestones.clear();
    QStringList told;
    QStringList description;
    for (const Event &event : trace.events) {
        // Backports repeat a step; its first time is the milestone.
        const QString label = subjectChangeLabel(event.subject.change, event.subject.stage);
        const bool repeats = !told.isEmpty() && told.last() == label + event.subject.program;
        if (repeats || (event.subject.change == SubjectChange::Mentioned && !m_milestones.isEmpty()))
            continue;
        told.append(label + event.subject.program);
        m_milestones.append({event, catalog.versionOf(event.note).text(),
                             event.subject.change == SubjectChange::Mentioned ? tr("First mentioned") : label});
        description.append(tr("%1: %2").arg(m_milestones.last().release, m_milestones.last().label));
    }
    m_milestones.remove(0, std::max<qsizetype>(m_milestones.size() - most, 0));
    setAccessibleDescription(description.join(", "_L1));
    setVisible(!m_milestones.isEmpty());
    update();
}

QSize Timeline::sizeHint() const
{
    return {0, 6 * fontMetrics().height() + 8};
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
        const Subject &subject = m_milestones.at(i).event.subject;
        const QRectF slot = slotOf(i);
        const QColor color = toneColor(changeTone(subject.change), palette());
        const QPointF center(slot.center().x(), axis);
        const bool ends = isGone(subject.change);
        if (const bool last = i + 1 == m_milestones.size(); !ends || !last) {
            painter.setPen(QPen(toneTint(changeTone(subject.change), palette(), 4), 4,
                                ends || last ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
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
        write(0.3 * line, m_milestones.at(i).release, toneColor(Tone::Plain, palette()), font());
        write(axis + line, m_milestones.at(i).label, color, bold);
        write(axis + 2.2 * line, subject.replacement.isEmpty() ? subject.program : u"→ "_s + subject.replacement,
              toneColor(Tone::Muted, palette()), font());
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent *event)
{
    for (qsizetype i = 0; i < m_milestones.size(); ++i) {
        if (slotOf(i).contains(event->position()))
            Q_EMIT noteChosen(m_milestones.at(i).event.note);
    }
}

} // namespace relscope
