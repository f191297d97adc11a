#pragma once

#include "gui/review/reviewsession.h"

namespace relscope {

class MessageBar;
class Navigator;

/// The actions and dialogs with which the user marks rows, sets things aside and saves a review.
class ReviewActions : public QObject
{
    Q_OBJECT

public:
    ReviewActions(Workspace &workspace, Navigator &navigator, MessageBar &messages, QWidget *window);

    ReviewSession &session() { return m_session; }
    void start(const Source &source, const QString &path);
    void addTo(QMenu &editMenu, QMenu &reviewMenu);
    void addMarkActions(QMenu &menu) const;
    /// Marks belong to a comparison, so the actions rest elsewhere.
    void setComparing(bool comparing);

Q_SIGNALS:
    void saved();

private:
    QAction *makeAction(const QString &name, const QString &text, const QKeySequence &key,
                        const std::function<void()> &run);
    QList<Mark> selectedMarks();
    void setState(ReviewState state);
    void askForComment();
    void askForFilter();
    void askWhereToSave();
    void report(const Status &status);

    Workspace &m_workspace;
    Navigator &m_navigator;
    MessageBar &m_messages;
    QWidget *m_window;
    ReviewSession m_session;
    QList<QAction *> m_markActions;
    QList<QAction *> m_fileActions;
};

} // namespace relscope
