#include "sources/forge/services.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

constexpr auto publicGitHub = "https://github.com"_L1;

QString addressSetting(const char *variable, const QString &otherwise = {})
{
    const QString set = qEnvironmentVariable(variable).trimmed();
    return QUrl(set.isEmpty() ? otherwise : set).toString(QUrl::StripTrailingSlash);
}

QString originOf(const QUrl &url)
{
    QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (origin.port() == (url.scheme() == "https"_L1 ? 443 : 80))
        origin.setPort(-1);
    return origin.toString();
}

bool isAt(const QUrl &url, const QString &base)
{
    return !url.host().isEmpty() && originOf(url) == originOf(QUrl(base));
}

QString withoutApiPath(const QString &api)
{
    static const Pattern path(uR"(/api/v\d\z)"_s);
    return path.removeFrom(api);
}

Service gitHubOfApi(const QString &api)
{
    const QString web = api.endsWith(".ghe.com"_L1) ? QString(api).replace("//api."_L1, "//"_L1) : withoutApiPath(api);
    return {ForgeKind::GitHub, api, web == api ? QString(publicGitHub) : web};
}

/// GITHUB_API_URL stands in for it, unless that is an Enterprise server.
Service gitHubDotCom()
{
    const Service set = gitHubOfApi(addressSetting("GITHUB_API_URL"));
    return set.isEnterprise() || set.api.isEmpty()
        ? Service{ForgeKind::GitHub, addressSetting("RELSCOPE_GITHUB_COM_API_URL", u"https://api.github.com"_s),
                  publicGitHub}
        : set;
}

std::optional<Service> serviceOfGhHost()
{
    const QString host = qEnvironmentVariable("GH_HOST").trimmed();
    if (host.isEmpty() || host == "github.com"_L1)
        return std::nullopt;
    return serviceAt(ForgeKind::GitHub, QUrl(host.contains("://"_L1) ? host : u"https://"_s + host));
}

Credentials firstSet(ForgeKind forge, std::initializer_list<const char *> variables,
                     const QByteArray &scheme = "Bearer ")
{
    Credentials credentials{forge, variables.size() == 0 ? QString() : QString::fromLatin1(*variables.begin()),
                            "Authorization"};
    for (const char *variable : variables) {
        if (const QByteArray token = qgetenv(variable).trimmed(); credentials.value.isEmpty() && !token.isEmpty())
            credentials = {forge, QString::fromLatin1(variable), credentials.header, scheme + token};
    }
    return credentials;
}

/// Each server that may get a token, with the base of its API.
QList<std::pair<QString, Credentials>> trustedServers()
{
    using enum ForgeKind;
    QList<std::pair<QString, Credentials>> servers;
    const Service set = gitHubOfApi(addressSetting("GITHUB_API_URL"));
    const Credentials enterprise = firstSet(GitHub, {"GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"});
    // On an Enterprise server's runners the usual variables hold that server's token, which github.com must not see.
    if (set.isEnterprise())
        servers.append(
            {set.api,
             firstSet(GitHub, {"GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", "GH_TOKEN", "GITHUB_TOKEN"})});
    if (const auto host = serviceOfGhHost())
        servers.append({host->api, enterprise});
    servers.append({gitHubDotCom().api,
                    !set.isEnterprise()              ? firstSet(GitHub, {"GH_TOKEN", "GITHUB_TOKEN"})
                        : enterprise.value.isEmpty() ? firstSet(GitHub, {})
                                                     : firstSet(GitHub, {"GH_TOKEN"})});

    const QString gitLab = usualService(GitLab).api;
    Credentials ofGitLab = firstSet(GitLab, {"GITLAB_TOKEN"});
    if (const QByteArray job = qgetenv("CI_JOB_TOKEN");
        ofGitLab.value.isEmpty() && gitLab == addressSetting("CI_API_V4_URL"))
        ofGitLab = {GitLab, ofGitLab.variable, "JOB-TOKEN", job};
    servers.append({gitLab, ofGitLab});
    servers.append({addressSetting("GITEA_API_URL"), firstSet(Gitea, {"GITEA_TOKEN", "FORGEJO_TOKEN"}, "token ")});
    return servers;
}

} // namespace

Service usualService(ForgeKind forge)
{
    if (forge == ForgeKind::GitHub) {
        const QString api = addressSetting("GITHUB_API_URL");
        return api.isEmpty() ? serviceOfGhHost().value_or(gitHubDotCom()) : gitHubOfApi(api);
    }
    const QString api = forge == ForgeKind::GitLab
        ? addressSetting("GITLAB_API_URL", addressSetting("CI_API_V4_URL", u"https://gitlab.com/api/v4"_s))
        : addressSetting("GITEA_API_URL", u"https://codeberg.org/api/v1"_s);
    return {forge, api, withoutApiPath(api)};
}

Service serviceAt(ForgeKind forge, const QUrl &page)
{
    constexpr std::array paths{"/api/v3"_L1, "/api/v4"_L1, "/api/v1"_L1};
    const QString web = originOf(page);
    const bool hasOwnHost = forge == ForgeKind::GitHub && page.host().endsWith(".ghe.com"_L1);
    return {forge, hasOwnHost ? QString(web).replace("//"_L1, "//api."_L1) : web + paths.at(size_t(forge)), web};
}

std::optional<Service> serviceOfPage(const QUrl &page)
{
    const QString host = page.host();
    if (host == "github.com"_L1 || host == "www.github.com"_L1)
        return gitHubDotCom();
    for (const Service &set : {usualService(ForgeKind::GitHub), serviceOfGhHost().value_or(Service()),
                               usualService(ForgeKind::GitLab), usualService(ForgeKind::Gitea)}) {
        if (isAt(page, set.web) && page.path().startsWith(QUrl(set.web).path()))
            return set;
    }
    const QString first = host.section(u'.', 0, 0);
    if (first == "github"_L1 || host.endsWith(".ghe.com"_L1))
        return serviceAt(ForgeKind::GitHub, page);
    if (first == "gitlab"_L1)
        return serviceAt(ForgeKind::GitLab, page);
    if (first == "gitea"_L1 || first == "forgejo"_L1 || host == "codeberg.org"_L1)
        return serviceAt(ForgeKind::Gitea, page);
    return std::nullopt;
}

Repository repositoryAt(const QString &address)
{
    if (!address.startsWith("https://"_L1) && !address.startsWith("http://"_L1))
        return {address.isEmpty() ? address : publicGitHub + u'/' + address};
    const QUrl page = QUrl(address).adjusted(QUrl::StripTrailingSlash | QUrl::RemoveUserInfo);
    return {page.toString(), serviceOfPage(page).value_or(Service()).forge};
}

Credentials credentialsFor(const QUrl &url)
{
    Credentials found;
    qsizetype best = -1;
    // Several services can share an origin, each below a path of its own.
    for (const auto &[api, credentials] : trustedServers()) {
        const QString path = QUrl(api).path();
        if (const qsizetype fit = url.path().startsWith(path) ? path.size() + 1 : 0; isAt(url, api) && fit > best) {
            found = credentials;
            best = fit;
        }
    }
    return found;
}

} // namespace relscope
