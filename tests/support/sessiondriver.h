#pragma once

#include "session/session.h"
#include "support/fixtures.h"

namespace relscope::test {

/// A window's session without the window. Each step waits for the work that it starts.
class SessionDriver
{
public:
    SessionDriver();

    Session &session() { return m_session; }
    ProjectSession &project() { return m_session.project(); }
    ReviewDocument &document() { return m_session.document(); }
    const Plan &plan() { return project().plan(); }

    /// Returns why it failed; empty when it opened.
    QString open(const OpenRequest &request);
    void mark(const PlanItem &item, ReviewState state, const QString &comment = {});
    void check(const QString &path);
    /// Lets every job, and whatever follows from it, finish.
    static void settle();
    /// Forgets the drafts of earlier tests.
    static void removeDrafts();

private:
    Session m_session{Driver::Window};
    QString m_failure;
};

} // namespace relscope::test
