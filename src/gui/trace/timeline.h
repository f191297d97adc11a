#pragma once

#include "models/milestones.h"

#include <QWidget>

namespace relscope {

/// The milestones of a subject's life, left to right.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    explicit Timeline(QWidget *parent = nullptr);

    void setTrace(const Catalog &catalog, const Trace &trace);
    QSize sizeHint() const override;

Q_SIGNALS:
    void noteChosen(relscope::NoteIndex note);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QRectF slotOf(qsizetype milestone) const;

    QList<Milestone> m_milestones;
};

} // namespace relscope
