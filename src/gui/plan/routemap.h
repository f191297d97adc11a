#pragma once

#include "compare/comparison.h"

#include <QWidget>

namespace relscope {

/// The release lines between two versions as rows of dots, with the way from one to the other lit.
class RouteMap : public QWidget
{
    Q_OBJECT

public:
    explicit RouteMap(QWidget *parent = nullptr);

    void setComparison(ComparisonPtr comparison);
    /// Where a release is drawn, if it is.
    std::optional<QPoint> positionOf(ReleaseIndex release) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

Q_SIGNALS:
    void endPicked(relscope::ReleaseIndex release, bool isStart);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Role : quint8 { Off, Shared, Gained, Left };
    struct Dot {
        ReleaseIndex release = 0;
        int row = 0;
        int column = 0;
        Role role = Role::Off;
        /// The dot that this one descends from.
        int parent = -1;
    };

    void addLine(const QList<ReleaseIndex> &releases, const std::function<Role(ReleaseIndex)> &roleOf);
    int rowHeight() const { return fontMetrics().height() + 5; }
    QPointF centerOf(const Dot &dot) const;
    int dotAt(QPointF position) const;
    bool picksStart(const Dot &dot, Qt::KeyboardModifiers modifiers) const;
    QString describe(const Dot &dot) const;
    QPen penFor(Role role) const;
    void paintDot(QPainter &painter, const Dot &dot) const;

    ComparisonPtr m_comparison;
    /// Oldest first.
    QList<Dot> m_dots;
    QStringList m_lines;
    int m_columns = 0;
    int m_pointed = -1;
};

} // namespace relscope
