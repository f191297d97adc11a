#include "present/links.h"

#include "present/tr.h"

#include <QUrl>

namespace relscope {

namespace {

constexpr auto appScheme = "relscope:"_L1;
constexpr std::array actionNames{"note"_L1,    "release"_L1, "query"_L1,  "source"_L1, "target"_L1, "trace"_L1,
                                 "command"_L1, "editor"_L1,  "places"_L1, "change"_L1, "keep"_L1,   "remove"_L1};

} // namespace

QString AppLink::to(Action action, const QString &argument, const QString &project)
{
    const auto part = [](const QString &text) {
        return QString(u'/' + QString::fromLatin1(QUrl::toPercentEncoding(text)));
    };
    return appScheme + actionNames.at(size_t(action)) + part(argument)
        + (project.isEmpty() ? QString() : part(project));
}

std::optional<AppLink> AppLink::parse(const QString &url)
{
    const auto *const name = std::ranges::find(actionNames, url.mid(appScheme.size()).section(u'/', 0, 0));
    if (!url.startsWith(appScheme) || name == actionNames.end())
        return std::nullopt;
    const auto part = [&url](int position) {
        return QUrl::fromPercentEncoding(url.section(u'/', position, position).toUtf8());
    };
    return AppLink{Action(name - actionNames.begin()), part(1), part(2)};
}

LinkTarget classifyLink(const QString &url)
{
    const QUrl parsed(url.trimmed());
    if (parsed.scheme() == "http"_L1 || parsed.scheme() == "https"_L1)
        return parsed.isValid() && !parsed.host().isEmpty() ? LinkTarget::Web : LinkTarget::Inert;
    const bool staysInChangelog = parsed.path().isEmpty() || parsed.path().contains("change"_L1, Qt::CaseInsensitive);
    return parsed.scheme().isEmpty() && parsed.host().isEmpty() && !parsed.fragment().isEmpty() && staysInChangelog
        ? LinkTarget::Anchor
        : LinkTarget::Inert;
}

std::optional<AnchorPlace> findAnchor(const Changelog &changelog, const QString &url, int nearFile)
{
    const QUrl parsed(url);
    const QString fragment = parsed.fragment().toLower();
    const QString fileName = parsed.adjusted(QUrl::StripTrailingSlash).fileName();
    const auto named = std::ranges::find_if(
        changelog.files, [&](const SourceFile &file) { return file.name.section(u'/', -1) == fileName; });
    const bool web = classifyLink(url) == LinkTarget::Web;
    if (fragment.isEmpty() || (web && (named == changelog.files.end() || !url.startsWith(changelog.repository + u'/'))))
        return std::nullopt;
    if (named != changelog.files.end())
        nearFile = int(named - changelog.files.begin());

    std::optional<AnchorPlace> elsewhere;
    for (ReleaseIndex index = 0; index < changelog.releases.size(); ++index) {
        const Release &release = changelog.releases[index];
        const auto section = std::ranges::find(release.sections, fragment, &Section::anchor);
        if (release.anchor != fragment && section == release.sections.end())
            continue;
        const AnchorPlace place{index, release.anchor == fragment ? -1 : int(section - release.sections.begin())};
        if (release.sources.first().file == nearFile)
            return place;
        if (!elsewhere && !web)
            elsewhere = place;
    }
    return elsewhere;
}

QString Linker::inRepository(const std::array<const char *, 3> &kinds, const QString &name) const
{
    return m_repository.isEmpty() ? QString()
                                  : m_repository + QLatin1StringView(kinds.at(size_t(m_forge)))
            + QString::fromLatin1(QUrl::toPercentEncoding(name));
}

QString Linker::release(const Version &version) const
{
    return version.isNumbered() ? inRepository({"/releases/tag/", "/-/releases/", "/releases/tag/"}, version.text())
                                : QString();
}

QString Linker::author(const QString &name) const
{
    return m_repository.isEmpty() ? QString() : origin() + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(name));
}

QString Linker::foreignIssue(const QString &path, const QString &number) const
{
    return m_repository.isEmpty() ? QString() : Linker(Repository{origin() + u'/' + path, m_forge}).issue(number);
}

QString Linker::closedBug(const QString &number) const
{
    return m_repository.isEmpty() ? u"https://bugs.debian.org/"_s + number : issue(number);
}

QList<Link> Linker::credits(const Note &note) const
{
    QList<Link> links;
    for (const int number : note.pulls)
        links.append({pullLabel(number), pull(number)});
    for (const QString &name : note.authors)
        links.append({u'@' + name, author(name)});
    for (const Link &document : note.documentation())
        links.append({document.label == documentationLabel ? Tr::tr("Documentation") : document.label, document.url});
    return links;
}

QString Linker::cve(const QString &id)
{
    return u"https://www.cve.org/CVERecord?id="_s + id;
}

} // namespace relscope
