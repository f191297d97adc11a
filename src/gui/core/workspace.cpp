#include "gui/core/workspace.h"

#include "base/tr.h"

#include <QUrl>

namespace relscope {
void Workspace::setCatalog(CatalogPtr catalog)
{
    setComparison(nullptr);
    m_catalog = std::move(catalog);
    Q_EMIT catalogChanged();
}

void Workspace::setQuery(const Query &query)
{
    if (query.text() == m_plan.search.text())
        return;
    m_plan.search = withMarks(query, m_plan.marks);
    Q_EMIT queryChanged();
}

void Workspace::attachMarks()
{
    m_plan.marks = m_plan.comparison ? std::make_shared<const MarkIndex>(m_review, *m_plan.comparison)
                                     : std::make_shared<const MarkIndex>();
    m_plan.search = withMarks(m_plan.search, m_plan.marks);
}

void Workspace::setComparison(ComparisonPtr comparison)
{
    if (comparison == m_plan.comparison)
        return;
    m_plan.comparison = std::move(comparison);
    m_plan.audit.reset();
    attachMarks();
    Q_EMIT comparisonChanged();
}

void Workspace::setReview(const Review &review)
{
    if (review == m_review)
        return;
    const bool filterChanged = review.filter != m_review.filter;
    m_review = review;
    m_plan.filter = Query(review.filter);
    attachMarks();
    Q_EMIT reviewChanged();
    if (filterChanged || m_plan.query().dependsOnReview())
        Q_EMIT queryChanged();
}

void Workspace::setAudit(AuditPtr audit)
{
    m_plan.audit = std::move(audit);
    Q_EMIT auditChanged();
}

} // namespace relscope
