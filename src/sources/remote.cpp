#include "sources/remote.h"

#include "base/pattern.h"
#include "parse/filenames.h"
#include "project/addoncatalogue.h"
#include "project/profile.h"
#include "sources/discovery.h"
#include "sources/factdownloads.h"
#include "sources/files.h"
#include "sources/forge/addonnotes.h"
#include "sources/forge/forgenotes.h"
#include "sources/http.h"
#include "sources/secrets.h"
#include "sources/source.h"

#include <QDir>

namespace relscope {
namespace {

/// Support dates and JSON notes, which a known project publishes beside its repository.
QList<Wanted> extrasOf(const Profile::Remote &remote, const Snapshot &before, Snapshot &after, const Progress &progress)
{
    static const Pattern bucket(uR"(\Ags://[^/]+/)"_s);
    static const Pattern opensLine(uR"(\Av?(\d+\.\d+\.0)\z)"_s);
    const QString dates = qEnvironmentVariable("RELSCOPE_EOL_URL", u"https://endoflife.date/api/v1/products"_s);
    QList<Wanted> extras{Wanted::at(u"release-notes-lifecycle.json"_s, QUrl(dates + u'/' + remote.lifecycle), true)};

    const QUrl address(qEnvironmentVariable(remote.notesIndexVariable.constData(), remote.notesIndex));
    const auto answer = httpGet({address}, progress);
    const QJsonDocument index = answer ? QJsonDocument::fromJson(answer->body) : QJsonDocument();
    if (index.isNull()) {
        after.warnings.append(
            Message(Code::JsonNotesNotFetched,
                    answer ? Message(Code::UnexpectedJson, withoutSecrets(address)) : answer.error()));
        std::ranges::copy_if(before.files, std::back_inserter(after.files),
                             [](const CachedFile &file) { return file.name.endsWith(".0.json"_L1); });
    }
    const QJsonObject entries = index.object();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (const auto match = opensLine.match(entry.key()); match.hasMatch())
            extras.append(Wanted::at(u"release-notes-%1.json"_s.arg(match.captured(1)),
                                     QUrl(bucket.replaceIn(entry.value().toString(), remote.bucket)), true));
    }
    return extras;
}

/// Where a cached file lies in a copy, so that the search of that folder finds it and reads it the same way.
QString pathInCopy(const CachedFile &file)
{
    if (!file.branch.isEmpty())
        return u"%1/%2/%3"_s.arg(file.role == FileRole::Guide ? "upgrading"_L1 : "release-notes"_L1,
                                 safeFileName(QString(file.branch).replace(u'/', u'-')), file.name);
    QStringList parts = file.path.isEmpty() ? QStringList{file.name} : file.path.split(u'/');
    std::ranges::transform(parts, parts.begin(), safeFileName);
    const QString path = parts.join(u'/');
    const QList<FileChoice> found = discoverNotes({path}, {}).files;
    const bool isFound =
        found.size() == 1 && (parts.size() > 1 || found.first().role != FileRole::Notes || isNamedLikeChangelog(path));
    return isFound || (file.role == FileRole::Guide && isIndexPage(file.name)) ? path
        : file.role == FileRole::Guide                                         ? u"upgrading/"_s + file.name
        : versionInFileName(file.name)                                         ? u"release-notes/"_s + file.name
                                                                               : u"CHANGELOG-%1.txt"_s.arg(file.name);
}

} // namespace

bool isWebAddress(const QString &location)
{
    return hasForgePrefix(location) || location.startsWith("https://"_L1) || location.startsWith("http://"_L1);
}

QString remoteOfTyped(const QString &text)
{
    if (text.contains(u':') || !Source{text}.name().isEmpty())
        return text;
    return (text.section(u'/', 0, 0).contains(u'.') ? u"https://"_s : u"github:"_s) + text;
}

bool isPlaceOfCopies(const QString &path)
{
    return path.startsWith("upgrading/"_L1) || path.startsWith("release-notes/"_L1) || path.startsWith("CHANGELOG-"_L1)
        || path == forgeReleasesName;
}

QString repositoryOfRemote(const QString &location)
{
    if (const Addon *addon = addonNamed(location))
        return repositoryAt(addon->repository).address;
    const auto place = forgePlaceOf(location);
    return !place                 ? QString()
        : place->folder.isEmpty() ? place->asRepository().address
                                  : repositoryAt(place->repository).address;
}

Result<Snapshot> refreshRemote(const RemoteRequest &request, const Progress &progress)
{
    const QString &location = request.location;
    const auto place = forgePlaceOf(location);
    if (!place && hasForgePrefix(location))
        return Failure(Code::NoRepositoryNamed, storableAddress(location));
    const SourceCache cache(location, request.package);
    const Snapshot before = cache.read().value_or(Snapshot());
    Snapshot after;
    Downloads downloads(location, cache, before, progress);
    QList<Wanted> wanted;
    const Profile &profile = profileNamed(location);
    Status collected = std::monostate();
    if (place)
        collected = ForgeNotes(request, *place, cache, downloads, after, progress).collect(before);
    else if (const Addon *addon = addonNamed(location))
        collected = collectAddonNotes(*addon, request, {cache, downloads, before, after, progress});
    else
        wanted.append(Wanted::at(QUrl(location).fileName(), QUrl(location).adjusted(QUrl::RemoveFragment)));
    if (!collected)
        return collected.failure();
    if (profile.remote)
        wanted += extrasOf(*profile.remote, before, after, progress);
    const auto files = downloads.get(wanted, after.warnings);
    if (!files)
        return files.failure();
    after.files += *files;
    addFactLists(profile, cache, before, after, progress);
    if (progress.isCancelled())
        return Failure(Code::DownloadCancelled);
    after.fetched = QDateTime::currentDateTimeUtc();
    const Status written = cache.write(after);
    return written ? Result<Snapshot>(after) : written.failure();
}

Status copyRemote(const RemoteRequest &request, const QString &folder)
{
    const SourceCache cache(request.location, request.package);
    for (const CachedFile &file : cache.read().value_or(Snapshot()).files) {
        const QFileInfo target(QDir(folder).filePath(pathInCopy(file)));
        if (!QDir().mkpath(target.path()))
            return Failure(Code::CannotMakeFolder, target.path());
        QFile blob(cache.pathOf(file.blob));
        if (!blob.open(QIODevice::ReadOnly))
            return Failure(Code::CauseAt, blob.fileName(), blob.errorString());
        if (Status written = writeFile(target.filePath(), blob.readAll()); !written)
            return written;
    }
    return std::monostate();
}

} // namespace relscope
