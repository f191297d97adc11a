#pragma once

#include "gui/core/workspace.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QProgressBar;
class QToolButton;

namespace relscope {

/// One line with the verdict, how far the review is, and the plan's buttons.
class PlanHeader : public QWidget
{
    Q_OBJECT

public:
    explicit PlanHeader(Workspace &workspace, QWidget *parent = nullptr);

    QToolButton *addButton(const QString &name, const QString &text, const QString &tip);
    void refresh();

Q_SIGNALS:
    void setAsideRequested();
    void newItemRequested();
    /// The user wants to see the next item that the verdict counts.
    void causeRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    Workspace &m_workspace;
    QHBoxLayout *m_layout;
    QLabel *m_verdict;
    QProgressBar *m_bar;
    QLabel *m_progress;
    Tone m_tone = Tone::Muted;
};

} // namespace relscope
