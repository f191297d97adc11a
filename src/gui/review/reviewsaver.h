#pragma once

#include "gui/controls/messagebar.h"
#include "gui/core/workspace.h"

namespace relscope {

/// The dialogs and messages around a review's file. Nothing that the user decided is replaced or dropped unasked.
class ReviewSaver : public QObject
{
    Q_OBJECT

public:
    ReviewSaver(Workspace &workspace, MessageBar &messages, QWidget *window);

    using Then = std::function<void()>;
    /// `then` is called once the review is saved.
    void save(const Then &then = {});
    void askWhereToSave(const Then &then = {});
    /// Without a path, into the review's own file.
    void mergeInto(const QString &path, const Then &then = {});
    /// Calls `leave` at once, unless marks exist only in this window. Then it asks first.
    void whenSafeToLeave(const Then &leave);

private:
    ReviewDocument &document() { return m_workspace.session().document(); }
    QString proposedPath();
    void saveAs(const QString &path, const Then &then);
    void askHowToReplace(const QString &path, const Then &then);
    void report(const Status &status, const Then &then);

    Workspace &m_workspace;
    MessageBar &m_messages;
    QWidget *m_window;
};

} // namespace relscope
