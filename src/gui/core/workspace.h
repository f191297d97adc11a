#pragma once

#include "gui/core/settings.h"
#include "present/links.h"
#include "present/readiness.h"
#include "session/session.h"

#include <QMenu>

namespace relscope {

/// What the views of one window share: its session, and the one place where their links and messages go.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(QObject *parent = nullptr);

    Settings &settings() { return m_settings; }
    Session &session() { return m_session; }
    /// The project that the views show.
    ProjectSession &project() const { return m_session.project(); }

    /// Null while nothing is open.
    const CatalogPtr &catalog() const { return project().catalog(); }
    const Plan &plan() const { return project().plan(); }
    /// Null while there is none, or one is being computed.
    const ComparisonPtr &comparison() const { return plan().comparison; }
    /// Of the whole plan, whatever the search.
    const Agenda &agenda() const;
    Readiness readiness() const { return readinessOf(plan(), agenda()); }
    /// The search box's, aware of the review's marks.
    const Query &query() const { return plan().search; }
    void setQuery(const Query &query) const { project().setSearch(query); }

    /// Has the status bar show a job, with progress and Cancel, whenever it is slow.
    void announce(Job &job, const QString &label) { Q_EMIT jobAnnounced(&job, label); }

Q_SIGNALS:
    // Those of the project that is shown.
    void catalogAboutToChange();
    void catalogChanged();
    void endsChanged();
    void planChanged();
    void comparisonChanged();
    void fileCheckChanged();
    void queryChanged();

    void linkActivated(const QString &url);
    /// Empty when the pointer leaves a link.
    void linkHovered(const QString &url);
    /// Something that the window shows in its message bar.
    void problemFound(const QString &message);
    /// A short confirmation for the status bar.
    void statusPosted(const QString &text);
    /// Lets the window add its actions on the selection to a table's context menu.
    void rowMenuAboutToShow(QMenu *menu);
    void jobAnnounced(relscope::Job *job, const QString &label);

private:
    Settings m_settings;
    Session m_session{Driver::Window};
    mutable std::optional<Agenda> m_agenda;
};

} // namespace relscope
