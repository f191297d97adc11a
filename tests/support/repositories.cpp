#include "support/repositories.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QUrl>

namespace relscope::test {
namespace {

bool isLink(const QByteArray &text)
{
    return text.startsWith("-> ");
}

QByteArray blobOf(const QByteArray &text)
{
    return isLink(text) ? text.sliced(3) : text;
}

QString gitIdOf(const QByteArray &text)
{
    const QByteArray object = "blob " + QByteArray::number(blobOf(text).size()) + '\0' + blobOf(text);
    return QString::fromLatin1(QCryptographicHash::hash(object, QCryptographicHash::Sha1).toHex());
}

QString inAddress(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

} // namespace

void writeFiles(const Folder &folder, const Files &files)
{
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (!isLink(*file))
            folder.write(file.key(), *file);
        else if (!QFile::link(QString::fromUtf8(blobOf(*file)), folder.path(file.key())))
            qFatal("cannot link %s", qPrintable(file.key()));
    }
}

QString listedVersions(const QStringList &source)
{
    const Outcome outcome = run(QStringList{"list", "--format", "json"} + source);
    QStringList versions;
    for (const auto &release : outcome.json().value("releases").toArray())
        versions.append(release.toObject().value("version").toString());
    return outcome.exitCode == 0 ? versions.join(u' ') : outcome.err;
}

QString newNotes(const QStringList &arguments)
{
    const Outcome outcome = run(QStringList{"compare", "--format", "json"} + arguments);
    QStringList lines;
    for (const auto &value : outcome.json().value("new").toArray()) {
        const QJsonObject note = value.toObject();
        lines.append((note["action_required"].toBool() ? "!" : "") + note["text"].toString().section(u'\n', 0, 0));
    }
    return outcome.exitCode == 0 ? lines.join(u'|') : outcome.err;
}

QString warningsOf(const QStringList &arguments)
{
    return run(arguments + QStringList{"--format", "json"})
        .json()
        .value("warnings")
        .toVariant()
        .toStringList()
        .join(u'\n');
}

FakeForge::FakeForge(ForgeKind forge, const std::optional<QString> &apiPath)
    : m_forge(forge)
{
    constexpr std::array variables{"GITHUB_API_URL", "GITLAB_API_URL", "GITEA_API_URL"};
    constexpr std::array paths{"", "/api/v4", "/api/v1"};
    const QString path = apiPath.value_or(paths.at(size_t(forge)));
    m_base = path + (forge == ForgeKind::GitLab ? "/projects/acme%2Fwidget" : "/repos/acme/widget");
    qputenv(variables.at(size_t(forge)), server.url(path).toUtf8());
    QDir(qEnvironmentVariable("XDG_CACHE_HOME")).removeRecursively();
}

QString FakeForge::name() const
{
    constexpr std::array prefixes{"github", "gitlab", "gitea"};
    return prefixes.at(size_t(m_forge)) + u":acme/widget"_s;
}

void FakeForge::publishFolder(const Files &files, const QString &ref, const QString &folder)
{
    const QString query = ref.isEmpty() ? ref : "?ref=" + inAddress(ref);
    const QString prefix = folder.isEmpty() ? folder : folder + u'/';
    QMap<QString, QJsonObject> entries;
    for (auto file = files.lowerBound(prefix); file != files.end() && file.key().startsWith(prefix); ++file) {
        const QString name = file.key().sliced(prefix.size()).section(u'/', 0, 0);
        if (prefix + name != file.key()) {
            entries.insert(
                name,
                {{"name", name}, {"path", prefix + name}, {"type", m_forge == ForgeKind::GitLab ? "tree" : "dir"}});
            publishFolder(files, ref, prefix + name);
        } else if (m_forge == ForgeKind::GitLab) {
            entries.insert(name, {{"path", file.key()}, {"type", "blob"}, {"id", gitIdOf(*file)}});
        } else {
            const QJsonValue download =
                m_forge == ForgeKind::GitHub ? server.url("/download/" + gitIdOf(*file)) : QJsonValue();
            entries.insert(name,
                           {{"name", name},
                            {"type", isLink(*file) ? "symlink" : "file"},
                            {"sha", gitIdOf(*file)},
                            {"download_url", download}});
            server.serve(m_base + "/contents/" + file.key() + query, QJsonDocument(entries.value(name)).toJson());
        }
    }
    QJsonArray listing;
    for (const QJsonObject &entry : std::as_const(entries))
        listing.append(entry);
    server.serve(m_forge == ForgeKind::GitLab
                     ? m_base + "/repository/tree?path=" + inAddress(folder) + QString(query).replace(u'?', u'&')
                         + "&per_page=100"
                     : m_base + "/contents" + (folder.isEmpty() ? folder : u'/' + folder) + query,
                 QJsonDocument(listing).toJson());
}

void FakeForge::publish(const Files &files, const QString &ref)
{
    const QString query = ref.isEmpty() ? ref : "ref=" + inAddress(ref);
    QJsonArray tree;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const QString id = gitIdOf(*file);
        tree.append(QJsonObject{{"path", file.key()},
                                {"type", "blob"},
                                {"mode", isLink(*file) ? "120000" : "100644"},
                                {m_forge == ForgeKind::GitLab ? "id" : "sha", id}});
        server.serve("/download/" + id, blobOf(*file));
        server.serve(u"/host/acme/widget/%1/%2"_s.arg(ref.isEmpty() ? "HEAD" : ref, file.key()), blobOf(*file));
        server.serve(m_forge == ForgeKind::GitLab
                         ? m_base + "/repository/blobs/" + id + "/raw"
                         : m_base + "/raw/" + file.key() + (ref.isEmpty() ? ref : u'?' + query),
                     blobOf(*file));
    }
    publishFolder(files, ref, {});
    const QString trees = m_base + "/git/trees/" + (ref.isEmpty() ? "HEAD" : inAddress(ref));
    const QByteArray whole = QJsonDocument(QJsonObject{{"tree", tree}, {"total_count", tree.size()}}).toJson();
    if (m_forge == ForgeKind::GitLab)
        server.serve(m_base + "/repository/tree?recursive=true" + (ref.isEmpty() ? ref : u'&' + query)
                         + "&per_page=100",
                     QJsonDocument(tree).toJson());
    else
        server.serve(trees + (m_forge == ForgeKind::GitHub ? "?recursive=1" : "?recursive=true&page=1"), whole);

    constexpr std::array branches{"/git/matching-refs/heads/", "/repository/branches?per_page=100",
                                  "/branches?limit=50"};
    m_branches.append(QJsonObject{{"name", ref}, {"ref", "refs/heads/" + ref}});
    server.serve(m_base + branches.at(size_t(m_forge)), QJsonDocument(m_branches).toJson());
}

void FakeForge::publishReleases(const QList<std::pair<QString, QString>> &releases)
{
    const bool isGitLab = m_forge == ForgeKind::GitLab;
    const QString first = m_base + (m_forge == ForgeKind::Gitea ? "/releases?limit=50" : "/releases?per_page=100");
    const auto pageAt = [&](qsizetype start) {
        return start == 0 ? first : first + "&page=" + QString::number((start / 2) + 1);
    };
    for (qsizetype start = 0; start < releases.size(); start += 2) {
        QJsonArray page;
        for (const auto &[tag, body] : releases.mid(start, 2))
            page.append(QJsonObject{{"tag_name", QString(tag).remove(u'?')},
                                    {isGitLab ? "description" : "body", body},
                                    {isGitLab ? "released_at" : "published_at", "2031-03-04T10:00:00Z"},
                                    {isGitLab ? "upcoming_release" : "prerelease", tag.endsWith(u'?')}});
        const QByteArray next = "Link: <" + server.url(pageAt(start + 2)).toUtf8() + ">; rel=\"next\"\r\n";
        server.serve(pageAt(start), QJsonDocument(page).toJson(), 200,
                     start + 2 < releases.size() ? next : QByteArray());
    }
}

} // namespace relscope::test
