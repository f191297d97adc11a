#include "sources/loader.h"

#include "base/literals.h"
#include "base/logging.h"
#include "base/parallel.h"
#include "parse/assemble.h"
#include "project/factlist.h"
#include "sources/files.h"
#include "sources/remote.h"
#include "sources/secrets.h"

#include <QDir>

#include <atomic>

namespace relscope {
namespace {

constexpr auto sampleFolder = ":/sample"_L1;

struct FileJob {
    QString path;
    QString name;
    std::optional<ParsedFile> parsed;
    Message error;
    qint64 size = 0;
};

QString displayName(const QString &path)
{
    if (path == "-"_L1)
        return standardInputName;
    return path.startsWith(sampleFolder) ? path.sliced(2) : path;
}

Result<QStringList> filesOf(const QString &location)
{
    if (location != "-"_L1 && !QFileInfo::exists(location))
        return Failure(Code::NoSuchPath, location);
    if (location == "-"_L1 || !QFileInfo(location).isDir())
        return QStringList{location};
    if (!QDir(location).isReadable())
        return Failure(Code::FolderUnreadable, location);
    const QStringList files = changelogFilesIn(location);
    if (files.isEmpty())
        return Failure(Code::FolderWithoutChangelog, location);
    return files;
}

Failure unknownPackage(const QString &package, const QStringList &known)
{
    return Failure(Code::UnknownPackage, package, known);
}

struct PackageChoice {
    /// The file or folder to read; empty for a remote source.
    QString main;
    QString package;
    /// The packages that have a folder of their own, and whether the chosen one is among them.
    QStringList folders;
    bool isFolder = false;
};

Result<PackageChoice> choosePackageFolder(const Source &source)
{
    const QString main = source.isRemote() ? QString() : source.isSample() ? QString(sampleFolder) : source.location;
    const QStringList folders = main.isEmpty() ? QStringList() : packageFoldersIn(main);
    const bool needsPackage = !folders.isEmpty() && changelogFilesIn(main).isEmpty();
    const QString package = source.package.isEmpty() && needsPackage ? folders.first() : source.package;
    const auto folder = std::ranges::find_if(
        folders, [&](const QString &each) { return each == package || each.section(u'/', -1) == package; });
    if (folder != folders.end())
        return PackageChoice{main + u'/' + *folder, *folder, folders, true};
    if (needsPackage)
        return unknownPackage(package, folders);
    return PackageChoice{main, package, folders};
}

Result<Snapshot> snapshotOf(const QString &location, const Progress &progress, Network network)
{
    if (const auto cached = network == Network::Refresh ? std::nullopt : SourceCache(location).read())
        return *cached;
    if (network == Network::Never)
        return Failure(Code::NotCached, storableAddress(location));
    return refreshRemote(location, progress);
}

/// `main` is empty for a remote source, whose files are those of the snapshot.
Result<QList<FileJob>> jobsFor(const Source &source, const QString &main, const Snapshot &snapshot)
{
    QList<FileJob> jobs;
    for (const CachedFile &file : snapshot.files)
        jobs.append({SourceCache(source.location).pathOf(file.blob), file.name});
    QSet<QString> seen;
    for (const QString &location : (main.isEmpty() ? QStringList() : QStringList{main}) + source.additions) {
        const auto files = filesOf(location);
        if (!files)
            return files.failure();
        for (const QString &path : *files) {
            const QString canonical = QFileInfo(path).canonicalFilePath();
            if (canonical.isEmpty() || !seen.contains(canonical))
                jobs.append({path, displayName(path)});
            seen.insert(canonical);
        }
    }
    return jobs;
}

Result<ParsedFile> parseJob(const FileJob &job, const Result<QByteArray> &bytes, const QString &repository)
{
    const bool onDisk = job.path != "-"_L1 && !job.path.startsWith(sampleFolder);
    return bytes ? parseFile({job.name, onDisk ? job.path : QString(), *bytes}, repository) : bytes.failure();
}

/// False when the files add up to more than the limit.
bool parseAll(QList<FileJob> &jobs, const QString &repository, const Progress &progress)
{
    std::vector<FileJob *> bySize;
    qint64 expected = 0;
    for (FileJob &job : jobs) {
        job.size = expectedSize(job.path);
        expected += job.size > maxFileSize ? 0 : job.size;
        bySize.push_back(&job);
    }
    if (expected > maxSourceSize)
        return false;
    // The largest first, so that no core is left with a long file at the end.
    std::ranges::sort(bySize, std::greater<>(), &FileJob::size);
    std::atomic<qint64> totalSize = 0;
    std::atomic<int> done = 0;
    forEachInParallel(jobs.size(), 1, [&](qsizetype position) {
        FileJob &job = *bySize[size_t(position)];
        if (progress.isCancelled() || totalSize > maxSourceSize)
            return;
        const auto bytes = readFile(job.path);
        totalSize += bytes ? bytes->size() : 0;
        if (totalSize > maxSourceSize)
            return;
        if (auto parsed = parseJob(job, bytes, repository)) {
            job.parsed = std::move(*parsed);
        } else {
            job.error = parsed.error();
        }
        progress.report(++done, int(bySize.size()));
    });
    return totalSize <= maxSourceSize;
}

/// One that cannot be read is empty, and so counts as damaged.
QMap<QString, QByteArray> takeFactLists(QList<FileJob> &jobs)
{
    const auto isList = [](const FileJob &job) { return isFactListName(job.name); };
    QMap<QString, QByteArray> lists;
    for (const FileJob &job : std::as_const(jobs) | std::views::filter(isList)) {
        const auto bytes = readFile(job.path);
        lists.insert(job.name, bytes ? *bytes : QByteArray());
    }
    jobs.removeIf(isList);
    return lists;
}

QString projectName(const Source &source, const QString &repository)
{
    if (!repository.isEmpty())
        return repository.section(u'/', -1);
    return source.location == "-"_L1 ? displayName(source.location)
                                     : QFileInfo(QDir::cleanPath(source.absolute().storable().location)).fileName();
}

} // namespace

Source Source::sample()
{
    return {sampleFolder};
}

bool Source::isSample() const
{
    return location == sampleFolder || (location == "sample"_L1 && !QFileInfo::exists(location));
}

bool Source::isRemote() const
{
    return namesRemoteSource(location) && !QFileInfo::exists(location);
}

Source Source::absolute() const
{
    Source result = *this;
    if (isSample())
        result.location = sampleFolder;
    else if (location != "-"_L1 && !isRemote())
        result.location = QDir::cleanPath(QFileInfo(location).absoluteFilePath());
    for (QString &addition : result.additions)
        addition = QDir::cleanPath(QFileInfo(addition).absoluteFilePath());
    return result;
}

Source Source::storable() const
{
    Source result = *this;
    result.location = storableAddress(location);
    return result;
}

QString Source::place() const
{
    const QString whole = absolute().storable().location;
    return isSample() || isRemote() || isStream(location) ? whole : realPath(whole);
}

QStringList filesOnDisk(const Source &source)
{
    QStringList locations = source.additions;
    if (const auto choice = choosePackageFolder(source); choice && !source.isSample() && !source.isRemote())
        locations.prepend(choice->main);
    QStringList files;
    for (const QString &location : std::as_const(locations))
        files += QFileInfo(location).isDir() ? changelogFilesIn(location) : QStringList{location};
    return files;
}

Result<Changelog> load(const Source &source, const Progress &progress, Network network)
{
    const auto snapshot = source.isRemote() ? snapshotOf(source.location, progress, network) : Snapshot();
    if (!snapshot)
        return snapshot.failure();
    const auto choice = choosePackageFolder(source);
    if (!choice)
        return choice.failure();
    const QString &package = choice->package;
    auto jobs = jobsFor(source, choice->main, *snapshot);
    if (!jobs)
        return jobs.failure();

    const QMap<QString, QByteArray> factLists = takeFactLists(*jobs);
    if (jobs->isEmpty())
        return Failure(Code::NoReleases, source.storable().location);

    const QString stated =
        source.repository.isEmpty() ? snapshot->repository : u"https://github.com/"_s + source.repository;
    const QString known =
        stated.isEmpty() && QFileInfo::exists(source.location) ? gitRemoteOf(source.location) : stated;
    if (!parseAll(*jobs, known, progress))
        return sourceTooLarge(source.storable().location);

    QList<ParsedFile> files;
    Changelog skipped;
    for (FileJob &job : *jobs) {
        if (job.parsed)
            files.append(*std::move(job.parsed));
        else
            skipped.diagnostics.append({job.name, 0, job.error, true});
    }
    if (files.isEmpty())
        return Failure(Code::Lines, skipped.skippedFiles());

    Changelog changelog = assemble(std::move(files), choice->isFolder ? QString() : package);
    changelog.packages += choice->folders;
    changelog.package = package;
    if (!package.isEmpty() && !changelog.packages.contains(changelog.package)) {
        return changelog.packages.isEmpty() ? Failure(Code::NoPackages, source.storable().location)
                                            : unknownPackage(package, changelog.packages);
    }
    if (changelog.releases.isEmpty())
        return Failure(Code::NoReleases, source.storable().location);
    changelog.factLists = factLists;
    changelog.fetched = snapshot->fetched;
    changelog.fetchProblems = snapshot->warnings;
    if (!stated.isEmpty() || changelog.repository.isEmpty())
        changelog.repository = known;
    changelog.diagnostics = skipped.diagnostics + changelog.diagnostics;

    changelog.name = projectName(source, changelog.repository);
    qCDebug(logSources) << "read" << changelog.name << "from" << changelog.files.size()
                        << "files:" << changelog.releases.size() << "releases," << changelog.notes.size() << "notes";
    return changelog;
}

} // namespace relscope
