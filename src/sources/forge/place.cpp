#include "sources/forge/place.h"

#include "base/text.h"
#include "project/profile.h"

namespace relscope {
namespace {

/// In the order of ForgeKind.
constexpr std::array forgePrefixes{"github:"_L1, "gitlab:"_L1, "gitea:"_L1};

/// `path` is what follows the server in a web address.
std::optional<ForgePlace> placeOn(const Service &service, const QString &path)
{
    static const QString name = uR"((?!\.+(?:/|\z))[\w.-]+?)"_s;
    static const QString end = uR"(/?\z)"_s;
    static const std::array forms{
        caseless(uR"(\A([\w-]+/)"_s + name
                 + uR"()(?:\.git)?(?:/(?:(?:tree|blob|raw)/(?:refs/(?:heads|tags)/)?(.+?)|(releases|tags).*))?)"_s
                 + end),
        caseless(uR"(\A(\w[\w.-]*(?:/(?!-/))"_s + name
                 + uR"()+?)(?:\.git)?(?:/-/(?:(?:tree|blob|raw)/(.+?)|(releases|tags).*))?)"_s + end),
        caseless(uR"(\A(\w[\w.-]*/)"_s + name
                 + uR"()(?:\.git)?(?:/(?:(?:src|raw)/(?:branch|tag|commit)/(.+?)|(releases|tags)))?)"_s + end),
    };
    const auto match = forms.at(size_t(service.forge)).match(path);
    if (!match.hasMatch())
        return std::nullopt;
    return ForgePlace{service, match.captured(1), match.captured(2), {}, match.hasCaptured(3)};
}

std::optional<ForgePlace> placeOfPage(const QUrl &page)
{
    static const Pattern file =
        caseless(uR"(\.(?:md|markdown|txt|rst|json|gz)\z|/(?:NEWS|CHANGES|changelog)\z|/api/v\d/)"_s);
    static const Pattern giteaView(uR"(\A/[^/]+/[^/]+/src/(?:branch|tag|commit)/)"_s);
    const QString path = page.path();
    std::optional<Service> service = serviceOfPage(page);
    if (!service && path.contains("/-/"_L1))
        service = serviceAt(ForgeKind::GitLab, page);
    else if (!service && occursIn(path, giteaView))
        service = serviceAt(ForgeKind::Gitea, page);
    auto place = service ? placeOn(*service, path.mid(QUrl(service->web).path().size() + 1)) : std::nullopt;
    if (!place || service->forge == ForgeKind::GitHub)
        return place;
    // These servers give a raw file to anyone, and the API is needed only for a token.
    const bool isPlain = place->refAndPath.isEmpty()
        ? occursIn(path, file)
        : path.contains("/raw/"_L1) && (page.hasQuery() || credentialsFor(QUrl(service->api)).value.isEmpty());
    return isPlain ? std::nullopt : place;
}

} // namespace

bool hasForgePrefix(const QString &location)
{
    return std::ranges::any_of(forgePrefixes, [&](QLatin1StringView prefix) { return location.startsWith(prefix); });
}

std::optional<ForgePlace> forgePlaceOf(const QString &location)
{
    if (const Profile &profile = profileNamed(location); profile.remote)
        return ForgePlace{usualService(ForgeKind::GitHub), profile.repository, {}, profile.remote->folder};
    const auto *prefix = std::ranges::find(forgePrefixes, QString(location.section(u':', 0, 0) + u':'));
    if (prefix == forgePrefixes.end())
        return placeOfPage(QUrl(location));
    const auto forge = ForgeKind(prefix - forgePrefixes.begin());
    const QString path = location.section(u':', 1).section(u'?', 0, 0).section(u'#', 0, 0);
    // An owner on GitHub has no dot, so "github:HOST/OWNER/REPO" can name a server.
    if (const QUrl page(u"https://"_s + path); forge == ForgeKind::GitHub && page.host().contains(u'.'))
        return placeOn(serviceOfPage(page).value_or(serviceAt(forge, page)), page.path().mid(1));
    return placeOn(usualService(forge), QUrl::fromPercentEncoding(path.toUtf8()));
}

} // namespace relscope
