#pragma once

#include "gui/core/settings.h"
#include "present/links.h"
#include "session/job.h"
#include "session/plan.h"

#include <QMenu>

namespace relscope {

/// What the views of one window share, and the one place where their links and messages go.
class Workspace : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    Settings &settings() { return m_settings; }

    /// Null while nothing is open.
    const CatalogPtr &catalog() const { return m_catalog; }
    void setCatalog(CatalogPtr catalog);

    /// The search box's, aware of the review's marks.
    const Query &query() const { return m_plan.search; }
    void setQuery(const Query &query);

    /// Null while there is none, or one is being computed.
    const ComparisonPtr &comparison() const { return m_plan.comparison; }
    void setComparison(ComparisonPtr comparison);

    const Review &review() const { return m_review; }
    void setReview(const Review &review);
    void setAudit(AuditPtr audit);
    /// The comparison with the review and the check of the user's files.
    const Plan &plan() const { return m_plan; }

    /// Has the status bar show a job, with progress and Cancel, whenever it is slow.
    void announce(Job &job, const QString &label) { Q_EMIT jobAnnounced(&job, label); }

Q_SIGNALS:
    void catalogChanged();
    void queryChanged();
    void comparisonChanged();
    void reviewChanged();
    void auditChanged();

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
    void attachMarks();

    Settings m_settings;
    CatalogPtr m_catalog;
    Plan m_plan;
    Review m_review;
};

} // namespace relscope
