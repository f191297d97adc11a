#include "gui/plan/routemap.h"

#include "gui/core/theme.h"
#include "present/phrases.h"
#include "present/tr.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace relscope {
namespace {

constexpr int mapMargin = 6;

} // namespace

RouteMap::RouteMap(QWidget *parent)
    : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Release lines"));
}

void RouteMap::setComparison(ComparisonPtr comparison)
{
    constexpr qsizetype mostLines = 200;
    m_comparison = std::move(comparison);
    m_dots.clear();
    m_lines.clear();
    m_columns = 0;
    m_pointed = -1;
    if (m_comparison) {
        const Changelog &changelog = m_comparison->changelog();
        const ReleaseSet before = historyOf(changelog, m_comparison->lineage, m_comparison->from);
        const ReleaseSet after = historyOf(changelog, m_comparison->lineage, m_comparison->to);
        const auto roleOf = [&](ReleaseIndex r) {
            return before[r] ? (after[r] ? Role::Shared : Role::Left) : after[r] ? Role::Gained : Role::Off;
        };
        const auto [newest, oldest] = std::minmax(m_comparison->from, m_comparison->to);

        QMap<Line, QList<ReleaseIndex>> lines;
        for (ReleaseIndex release = 0; release < changelog.releases.size(); ++release) {
            const Version &version = changelog.version(release);
            const bool inRange = changelog.version(oldest).line() <= version.line()
                && (version.line() <= changelog.version(newest).line() || !changelog.version(newest).isNumbered());
            if (version.isNumbered() && inRange && (!version.isPrerelease() || release == newest || release == oldest))
                lines[version.line()].prepend(release);
        }
        for (auto line = lines.cbegin(); line != lines.cend() && m_lines.size() < mostLines; ++line) {
            addLine(line.value(), roleOf);
            m_lines.append(line.key().text());
        }
        setAccessibleDescription(headline(*m_comparison));
    }
    updateGeometry();
    update();
}

void RouteMap::addLine(const QList<ReleaseIndex> &releases, const std::function<Role(ReleaseIndex)> &roleOf)
{
    const Changelog &changelog = m_comparison->changelog();
    const ReleaseSet ancestors = historyOf(changelog, m_comparison->lineage, releases.first());
    int parent = int(m_dots.size()) - 1;
    while (parent >= 0 && !ancestors.testBit(m_dots.at(parent).release))
        --parent;
    // Each line starts one step on from where it branched, until the picture would run too wide.
    const int furthestStart = m_comparison->lineage == Lineage::Linear && m_lines.size() < 3 ? 60 : 6;
    int column = parent < 0 ? 0 : std::min(m_dots.at(parent).column + 1, furthestStart);
    for (const ReleaseIndex release : releases) {
        m_dots.append({release, int(m_lines.size()), column++, roleOf(release), parent});
        parent = int(m_dots.size()) - 1;
    }
    m_columns = std::max(m_columns, column);
}

QSize RouteMap::sizeHint() const
{
    return {30 * fontMetrics().height(), int(m_lines.size()) * rowHeight() + 2 * mapMargin};
}

QPointF RouteMap::centerOf(const Dot &dot) const
{
    const qreal left = fontMetrics().horizontalAdvance(m_lines.last() + u"000"_s) + 2 * mapMargin;
    const qreal step =
        std::min<qreal>((width() - left - 3 * mapMargin) / std::max(m_columns - 1, 1), 1.5 * rowHeight());
    return {left + dot.column * step, mapMargin + (dot.row + 0.5) * rowHeight()};
}

std::optional<QPoint> RouteMap::positionOf(ReleaseIndex release) const
{
    const auto dot = std::ranges::find(m_dots, release, &Dot::release);
    return dot == m_dots.end() ? std::nullopt : std::optional(centerOf(*dot).toPoint());
}

int RouteMap::dotAt(QPointF position) const
{
    const auto distance = [&](const Dot &dot) { return QLineF(centerOf(dot), position).length(); };
    const auto nearest = std::ranges::min_element(m_dots, {}, distance);
    return nearest != m_dots.end() && distance(*nearest) <= rowHeight() / 2.0 ? int(nearest - m_dots.begin()) : -1;
}

bool RouteMap::picksStart(const Dot &dot, Qt::KeyboardModifiers modifiers) const
{
    // A click picks the end that is on that line, or else the target.
    const Changelog &changelog = m_comparison->changelog();
    const Line line = changelog.version(dot.release).line();
    const bool onStartLine = line == changelog.version(m_comparison->from).line();
    const bool onTargetLine = line == changelog.version(m_comparison->to).line();
    const bool natural = onStartLine
        && (!onTargetLine || std::abs(dot.release - m_comparison->from) < std::abs(dot.release - m_comparison->to));
    return natural != modifiers.testFlag(Qt::ShiftModifier);
}

QString RouteMap::describe(const Dot &dot) const
{
    const std::array roles{tr("%1: off the route."), tr("%1: in both versions."), tr("%1: gained."),
                           tr("%1: left behind.")};
    return roles.at(size_t(dot.role)).arg(m_comparison->changelog().versionText(dot.release)) + u'\n'
        + (picksStart(dot, Qt::NoModifier) ? tr("Click to start here, Shift+click to end here.")
                                           : tr("Click to end here, Shift+click to start here."));
}

QPen RouteMap::penFor(Role role) const
{
    switch (role) {
    case Role::Gained:
        return {palette().color(QPalette::Active, QPalette::Accent), 3};
    case Role::Left:
        return {toneColor(Tone::Warning, palette()), 1.6, Qt::DotLine};
    case Role::Shared:
        return {toneColor(Tone::Muted, palette()), 2};
    case Role::Off:
        break;
    }
    return {toneTint(Tone::Muted, palette(), 3.5), 1};
}

void RouteMap::paintDot(QPainter &painter, const Dot &dot) const
{
    const QPointF center = centerOf(dot);
    const bool isEnd = dot.release == m_comparison->from || dot.release == m_comparison->to;
    const bool isStop = std::ranges::find(m_comparison->hops, dot.release, &Hop::to) != m_comparison->hops.end();
    const QColor color = isStop ? penFor(Role::Gained).color() : penFor(dot.role).color();
    if (isEnd) {
        const qreal radius = rowHeight() * 0.41;
        const QRectF disc(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius);
        painter.setPen(Qt::NoPen);
        painter.setBrush(toneColor(dot.release == m_comparison->to ? Tone::Info : Tone::Plain, palette()));
        painter.drawEllipse(disc);
        painter.setPen(palette().color(QPalette::Base));
        painter.drawText(disc, Qt::AlignCenter,
                         dot.release == m_comparison->to ? tr("B", "the target") : tr("A", "the start"));
        return;
    }
    painter.setPen(QPen(color, isStop ? 2.5 : 1.4));
    painter.setBrush(dot.role == Role::Gained || dot.role == Role::Shared ? QBrush(color) : palette().base());
    const qreal radius = rowHeight() * (isStop ? 0.23 : 0.16);
    painter.drawEllipse(center, radius, radius);
}

void RouteMap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(toneColor(Tone::Muted, palette()));
    for (int row = 0; row < m_lines.size(); ++row)
        painter.drawText(QRect(2 * mapMargin, mapMargin + row * rowHeight(), width(), rowHeight()), Qt::AlignVCenter,
                         m_lines.at(row));

    for (const Dot &dot : std::as_const(m_dots)) {
        if (dot.parent < 0)
            continue;
        const QPointF start = centerOf(m_dots.at(dot.parent));
        const QPointF end = centerOf(dot);
        QPainterPath path(start);
        path.quadTo({std::min(start.x(), end.x()), end.y()}, end);
        painter.strokePath(path, penFor(dot.role));
    }
    QFont letter = font();
    letter.setBold(true);
    letter.setPointSizeF(letter.pointSizeF() * 0.85);
    painter.setFont(letter);
    for (const Dot &dot : std::as_const(m_dots))
        paintDot(painter, dot);
    if (m_pointed >= 0 && (underMouse() || hasFocus())) {
        painter.setPen(QPen(palette().color(QPalette::Text), 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centerOf(m_dots.at(m_pointed)), rowHeight() * 0.48, rowHeight() * 0.48);
    }
}

bool RouteMap::event(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        update();
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const int dot = dotAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           dot < 0 ? tr("Solid dots are releases that B contains, dotted ones are left behind, and "
                                        "rings are the stops on the way.")
                                   : describe(m_dots.at(dot)),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void RouteMap::mouseMoveEvent(QMouseEvent *event)
{
    m_pointed = dotAt(event->position());
    m_pointed < 0 ? unsetCursor() : setCursor(Qt::PointingHandCursor);
    update();
}

void RouteMap::mouseReleaseEvent(QMouseEvent *event)
{
    if (const int dot = dotAt(event->position()); dot >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT endPicked(m_dots.at(dot).release, picksStart(m_dots.at(dot), event->modifiers()));
}

void RouteMap::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !m_dots.isEmpty()) {
        m_pointed = std::clamp(m_pointed + (key == Qt::Key_Left ? -1 : 1), 0, int(m_dots.size()) - 1);
        setAccessibleDescription(describe(m_dots.at(m_pointed)));
        QToolTip::showText(mapToGlobal(centerOf(m_dots.at(m_pointed)).toPoint()), accessibleDescription(), this);
        update();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Space) && m_pointed >= 0) {
        Q_EMIT endPicked(m_dots.at(m_pointed).release, picksStart(m_dots.at(m_pointed), event->modifiers()));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace relscope
