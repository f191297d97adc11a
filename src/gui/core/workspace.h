#pragma once

#include "analysis/comparison.h"
#include "analysis/query.h"
#include "gui/core/job.h"
#include "gui/core/settings.h"

#include <QObject>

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

    const Query &query() const { return m_query; }
    void setQuery(const Query &query);

    /// Null while there is none, or one is being computed.
    const ComparisonPtr &comparison() const { return m_comparison; }
    void setComparison(ComparisonPtr comparison);

    /// Has the status bar show a job, with progress and Cancel, whenever it is slow.
    void announce(Job &job, const QString &label) { Q_EMIT jobAnnounced(&job, label); }

Q_SIGNALS:
    void catalogChanged();
    void queryChanged();
    void comparisonChanged();

    void linkActivated(const QString &url);
    /// Empty when the pointer leaves a link.
    void linkHovered(const QString &url);
    /// A short confirmation for the status bar.
    void statusPosted(const QString &text);
    void jobAnnounced(relscope::Job *job, const QString &label);

private:
    Settings m_settings;
    CatalogPtr m_catalog;
    Query m_query;
    ComparisonPtr m_comparison;
};

/// A link that the window makes for itself. One from a changelog cannot pose as such: RichText drops its scheme.
struct AppLink {
    enum class Action : quint8 { Note, Release, Query, Source, Target };

    Action action = Action::Note;
    QString argument;

    static QString to(Action action, const QString &argument = {});
    static std::optional<AppLink> parse(const QString &url);
};

} // namespace relscope
