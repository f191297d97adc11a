#include "sources/remote.h"

#include "base/literals.h"
#include "base/text.h"
#include "project/profile.h"
#include "sources/factdownloads.h"
#include "sources/files.h"
#include "sources/http.h"
#include "sources/secrets.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentMap>

namespace relscope {
namespace {

struct GitHubPlace {
    QString repository;
    QString ref;
    QString path;
    bool releases = false;
};

std::optional<GitHubPlace> gitHubPlaceOf(const QString &location)
{
    static const QRegularExpression address =
        caseless(uR"(\A(?:github:|https?://(?:www\.)?github\.com/)([\w-]+/(?!\.+(?:/|\z))[\w.-]+?)(?:\.git)?)"
                 uR"((?:/(?:(?:tree|blob|raw)/([^/?#]+)/?([^?#]*?)|(releases|tags)[^?#]*))?/?(?:[?#].*)?\z)"_s);
    if (const Profile &profile = profileNamed(location); profile.remote)
        return GitHubPlace{profile.repository, {}, profile.remote->folder};
    const auto match = address.match(location);
    return match.hasMatch()
        ? std::optional(GitHubPlace{match.captured(1), match.captured(2), match.captured(3), match.hasCaptured(4)})
        : std::nullopt;
}

struct Wanted {
    QString name;
    QUrl url;
    /// The git blob id, where a listing gives it.
    QString blob;
    /// The source opens without it.
    bool extra = false;
    std::optional<Result<CachedFile>> outcome;
};

class Refresher
{
public:
    Refresher(const QString &location, const Progress &progress)
        : m_location(location)
        , m_progress(progress)
        , m_cache(location)
        , m_before(m_cache.read().value_or(Snapshot()))
    {
    }

    Result<Snapshot> run()
    {
        const auto place = gitHubPlaceOf(m_location);
        if (!place && m_location.startsWith("github:"_L1))
            return Failure(Code::NoRepositoryNamed, storableAddress(m_location));
        if (!place)
            m_wanted.append(
                {safeFileName(QUrl(m_location).fileName()), QUrl(m_location).adjusted(QUrl::RemoveFragment)});
        else if (const Status listed = list(*place); !listed)
            return listed.failure();
        if (const auto &remote = profileNamed(m_location).remote)
            wantExtras(*remote);

        if (const Status downloaded = downloadAll(); !downloaded)
            return downloaded.failure();
        addFactLists(profileNamed(m_location), m_cache, m_before, m_after, m_progress);
        if (m_progress.isCancelled())
            return Failure(Code::DownloadCancelled);
        m_after.fetched = QDateTime::currentDateTimeUtc();
        const Status written = m_cache.write(m_after);
        return written ? Result<Snapshot>(m_after) : written.failure();
    }

private:
    Result<QJsonDocument> getJson(const HttpRequest &request, HttpResponse *response = nullptr) const
    {
        const auto answer = httpGet(request, m_progress);
        if (!answer)
            return answer.failure();
        if (response)
            *response = *answer;
        const QJsonDocument document = QJsonDocument::fromJson(answer->body);
        if (document.isNull() && answer->status == 200)
            return Failure(Code::UnexpectedJson, withoutSecrets(request.url));
        return document;
    }

    static QUrl apiUrl(const GitHubPlace &place, const QString &rest)
    {
        return QUrl(gitHubApiUrl().toString() + u"/repos/"_s + place.repository + rest);
    }

    Status list(const GitHubPlace &place)
    {
        m_after.repository = u"https://github.com/"_s + place.repository;
        if (Status listed = place.releases ? Status(std::monostate()) : listFolder(place, true);
            !listed || !m_wanted.isEmpty())
            return listed;
        if (!place.path.isEmpty())
            return Failure(Code::RemoteFolderWithoutChangelog, storableAddress(m_location));
        return listReleases(place);
    }

    Status listFolder(const GitHubPlace &place, bool descend)
    {
        const auto listing = getJson({apiUrl(place,
                                             u"/contents"_s + (place.path.isEmpty() ? QString() : u'/' + place.path)
                                                 + (place.ref.isEmpty() ? QString() : u"?ref="_s + place.ref))});
        if (!listing)
            return listing.failure();
        QHash<QString, QJsonObject> files;
        QStringList names;
        for (const auto &value : listing->isArray() ? listing->array() : QJsonArray{listing->object()}) {
            const QJsonObject entry = value.toObject();
            const QString name = entry["name"_L1].toString();
            if (entry["type"_L1] == "file"_L1) {
                files.insert(name, entry);
                names.append(name);
            } else if (descend && entry["type"_L1] == "dir"_L1 && isNamedLikeChangelog(name)) {
                if (Status inner = listFolder({place.repository, place.ref, entry["path"_L1].toString()}, false);
                    !inner)
                    return inner;
            }
        }
        for (const QString &name : listing->isArray() ? changelogNamesAmong(names, !m_wanted.isEmpty()) : names) {
            const QJsonObject entry = files.value(name);
            m_wanted.append(
                {safeFileName(name), QUrl(entry["download_url"_L1].toString()), entry["sha"_L1].toString()});
        }
        return std::monostate();
    }

    Status listReleases(const GitHubPlace &place)
    {
        constexpr int mostPages = 100;
        constexpr int pastTheLastPage = 422;
        QJsonArray releases;
        HttpResponse page{0, {}, {}, apiUrl(place, u"/releases?per_page=100"_s)};
        for (int count = 0; count < mostPages && !page.next.isEmpty(); ++count) {
            const auto answer = getJson({page.next, {}, count > 0 ? pastTheLastPage : 0}, &page);
            if (!answer)
                return answer.failure();
            for (const auto &value : answer->array()) {
                QJsonObject kept;
                for (const auto key : {"tag_name"_L1, "name"_L1, "body"_L1, "draft"_L1, "prerelease"_L1,
                                       "published_at"_L1, "html_url"_L1})
                    kept.insert(key, value.toObject().value(key));
                releases.append(kept);
            }
        }
        if (releases.isEmpty())
            return Failure(Code::NeitherChangelogNorReleases, place.repository);

        if (page.status == pastTheLastPage || !page.next.isEmpty())
            m_after.warnings.append(Message(Code::ReleasesCutShort, releases.size()));
        const auto blob = m_cache.store(QJsonDocument(releases).toJson());
        if (!blob)
            return blob.failure();
        m_after.files.append({u"releases.json"_s, *blob});
        return std::monostate();
    }

    void wantExtras(const Profile::Remote &remote)
    {

        static const QRegularExpression bucket(uR"(\Ags://[^/]+/)"_s);
        static const QRegularExpression opensLine(uR"(\Av?(\d+\.\d+\.0)\z)"_s);
        const QString dates = qEnvironmentVariable("RELSCOPE_EOL_URL", u"https://endoflife.date/api/v1/products"_s);
        m_wanted.append({u"release-notes-lifecycle.json"_s, QUrl(dates + u'/' + remote.lifecycle), {}, true});

        const auto index =
            getJson({QUrl(qEnvironmentVariable(remote.notesIndexVariable.constData(), remote.notesIndex))});
        if (!index) {
            m_after.warnings.append(Message(Code::JsonNotesNotFetched, index.error()));
            std::ranges::copy_if(m_before.files, std::back_inserter(m_after.files),
                                 [](const CachedFile &file) { return file.name.endsWith(".0.json"_L1); });
            return;
        }
        const QJsonObject entries = index->object();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            if (const auto match = opensLine.match(entry.key()); match.hasMatch())
                m_wanted.append({u"release-notes-%1.json"_s.arg(match.captured(1)),
                                 QUrl(entry.value().toString().replace(bucket, remote.bucket)),
                                 {},
                                 true});
        }
    }

    Result<CachedFile> download(const Wanted &wanted)
    {
        if (!wanted.blob.isEmpty() && m_cache.has(wanted.blob))
            return CachedFile{wanted.name, wanted.blob, withoutSecrets(wanted.url)};
        const CachedFile old = m_before.fileFrom(withoutSecrets(wanted.url));
        const auto answer =
            httpGet({wanted.url, wanted.blob.isEmpty() && m_cache.has(old.blob) ? old.etag : QString()}, m_progress);
        if (!answer)
            return answer.failure();
        if (answer->status != 200)
            return old;
        m_downloaded += answer->body.size();
        if (m_downloaded > maxSourceSize)
            return sourceTooLarge(storableAddress(m_location));
        const auto blob = m_cache.store(answer->body);
        return blob ? Result<CachedFile>(CachedFile{wanted.name, *blob, withoutSecrets(wanted.url), answer->etag})
                    : blob.failure();
    }

    Status downloadAll()
    {
        constexpr int atATime = 4;
        QThreadPool pool;
        pool.setMaxThreadCount(atATime);
        std::atomic<int> done = 0;
        std::atomic<bool> failed = false;
        const int total = int(m_wanted.size());
        QtConcurrent::blockingMap(&pool, m_wanted, [&](Wanted &wanted) {
            if (failed)
                return;

            wanted.outcome = download(wanted);
            if (!*wanted.outcome && !wanted.extra)
                failed = true;
            m_progress.report(++done, total + 1);
        });
        if (m_progress.isCancelled())
            return Failure(Code::DownloadCancelled);
        for (const Wanted &wanted : std::as_const(m_wanted)) {
            if (!wanted.outcome)
                continue;
            if (!*wanted.outcome && !wanted.extra)
                return wanted.outcome->failure();
            if (!*wanted.outcome)
                m_after.warnings.append(Message(Code::FileNotFetched, wanted.name, wanted.outcome->error()));
            if (CachedFile file = *wanted.outcome ? **wanted.outcome : m_before.fileFrom(withoutSecrets(wanted.url));
                !file.blob.isEmpty()) {
                while (std::ranges::find(std::as_const(m_after.files), file.name, &CachedFile::name)
                       != m_after.files.cend())
                    file.name.prepend(u'_');
                m_after.files.append(file);
            }
        }
        return std::monostate();
    }

    QString m_location;
    const Progress &m_progress;
    SourceCache m_cache;
    Snapshot m_before;
    Snapshot m_after;
    QList<Wanted> m_wanted;
    std::atomic<qint64> m_downloaded = 0;
};

} // namespace

bool namesRemoteSource(const QString &location)
{
    return profileNamed(location).remote.has_value() || location.startsWith("github:"_L1)
        || location.startsWith("https://"_L1) || location.startsWith("http://"_L1);
}

QString repositoryOfRemote(const QString &location)
{
    const auto place = gitHubPlaceOf(location);
    return place ? u"https://github.com/"_s + place->repository : QString();
}

Result<Snapshot> refreshRemote(const QString &location, const Progress &progress)
{
    return Refresher(location, progress).run();
}

Status copyRemote(const QString &location, const QString &folder)
{
    const SourceCache cache(location);
    if (!QDir().mkpath(folder))
        return Failure(Code::CannotMakeFolder, folder);
    for (const CachedFile &file : cache.read().value_or(Snapshot()).files) {
        // A folder's files are found by their names.
        const QString name =
            changelogNamesAmong({file.name}, true).isEmpty() ? u"CHANGELOG-%1.txt"_s.arg(file.name) : file.name;
        QFile blob(cache.pathOf(file.blob));
        if (!blob.open(QIODevice::ReadOnly))
            return Failure(Code::CauseAt, blob.fileName(), blob.errorString());
        if (Status written = writeFile(QDir(folder).filePath(name), blob.readAll()); !written)
            return written;
    }
    return std::monostate();
}

} // namespace relscope
