#include "gui/core/workspace.h"

#include "changelog/tr.h"

#include <QUrl>

namespace relscope {
namespace {

constexpr auto appScheme = "relscope:"_L1;
constexpr std::array actionNames{"note"_L1, "release"_L1, "query"_L1, "source"_L1, "target"_L1};

} // namespace

void Workspace::setCatalog(CatalogPtr catalog)
{
    setComparison(nullptr);
    m_catalog = std::move(catalog);
    Q_EMIT catalogChanged();
}

void Workspace::setQuery(const Query &query)
{
    if (query.text() == m_query.text())
        return;
    m_query = query;
    Q_EMIT queryChanged();
}

void Workspace::setComparison(ComparisonPtr comparison)
{
    if (comparison == m_comparison)
        return;
    m_comparison = std::move(comparison);
    Q_EMIT comparisonChanged();
}

QString AppLink::to(Action action, const QString &argument)
{
    return appScheme + actionNames.at(size_t(action)) + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(argument));
}

std::optional<AppLink> AppLink::parse(const QString &url)
{
    const auto *const name = std::ranges::find(actionNames, url.mid(appScheme.size()).section(u'/', 0, 0));
    if (!url.startsWith(appScheme) || name == actionNames.end())
        return std::nullopt;
    return AppLink{Action(name - actionNames.begin()), QUrl::fromPercentEncoding(url.section(u'/', 1).toUtf8())};
}

} // namespace relscope
