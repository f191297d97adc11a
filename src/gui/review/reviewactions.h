#pragma once

#include "gui/review/reviewsaver.h"

namespace relscope {

class Navigator;

/// The actions and dialogs with which the user marks rows and sets things aside.
class ReviewActions : public QObject
{
    Q_OBJECT

public:
    ReviewActions(Workspace &workspace, Navigator &navigator, MessageBar &messages, QWidget *window);

    ReviewSaver &saver() { return m_saver; }
    void addTo(QMenu &editMenu, QMenu &reviewMenu);
    void addMarkActions(QMenu &menu) const;
    /// Marks belong to a comparison, so the actions rest elsewhere.
    void setComparing(bool comparing);

private:
    QAction *makeAction(const QString &name, const QString &text, const QKeySequence &key,
                        const std::function<void()> &run);
    QList<Mark> selectedMarks();
    void setState(ReviewState state);
    void askForComment();
    void changeOwner();
    void removeMarks();
    void changeTask(const Mark &task, int hop);
    void changeSelectedTask();
    void askForFilter();
    void askForSetup();

    Workspace &m_workspace;
    Navigator &m_navigator;
    MessageBar &m_messages;
    QWidget *m_window;
    ReviewSaver m_saver;
    QList<QAction *> m_markActions;
    QList<QAction *> m_taskActions;
    QList<QAction *> m_fileActions;
};

} // namespace relscope
