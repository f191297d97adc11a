#include "sources/loader.h"

#include "changelog/parallel.h"
#include "changelog/tr.h"
#include "parse/assemble.h"
#include "sources/files.h"
#include "sources/remote.h"

#include <QDir>


#include <atomic>

namespace relscope {
namespace {

constexpr auto sampleFolder = ":/sample"_L1;

struct FileJob {
    QString path;
    QString name;
    std::optional<ParsedFile> parsed;
    QString error;
    qint64 size = 0;
};

QString displayName(const QString &path)
{
    if (path == "-"_L1)
        return Tr::tr("(standard input)");
    return path.startsWith(sampleFolder) ? path.sliced(2) : path;
}

Result<QStringList> filesOf(const QString &location)
{
    if (location != "-"_L1 && !QFileInfo::exists(location))
        return Failure{Tr::tr("%1: there is no such file or folder").arg(location)};
    if (location == "-"_L1 || !QFileInfo(location).isDir())
        return QStringList{location};
    if (!QDir(location).isReadable())
        return Failure{Tr::tr("%1: the folder cannot be read").arg(location)};
    const QStringList files = changelogFilesIn(location);
    if (files.isEmpty())
        return Failure{Tr::tr("%1: the folder has no changelog, such as CHANGELOG.md; name a file to open it anyway")
                           .arg(location)};
    return files;
}

Failure unknownPackage(const QString &package, const QStringList &known)
{
    return {Tr::tr("There is no package “%1”. Choose from: %2.").arg(package, known.join(", "_L1))};
}

Result<Snapshot> snapshotOf(const QString &location, const Progress &progress, Network network)
{
    if (const auto cached = network == Network::Refresh ? std::nullopt : SourceCache(location).read())
        return *cached;
    if (network == Network::Never)
        return Failure{Tr::tr("%1 is not in the cache, and --offline forbids fetching it.").arg(location)};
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

QString projectName(const Source &source, const QString &repository)
{
    if (!repository.isEmpty())
        return repository.section(u'/', -1);
    return source.location == "-"_L1 ? displayName(source.location)
                                     : QFileInfo(QDir::cleanPath(source.absolute().location)).fileName();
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
        result.location = QFileInfo(location).absoluteFilePath();
    for (QString &addition : result.additions)
        addition = QFileInfo(addition).absoluteFilePath();
    return result;
}

Result<Changelog> load(const Source &source, const Progress &progress, Network network)
{
    const auto snapshot = source.isRemote() ? snapshotOf(source.location, progress, network) : Snapshot();
    if (!snapshot)
        return snapshot.failure();
    QString main = source.isRemote() ? QString() : source.isSample() ? QString(sampleFolder) : source.location;
    const QStringList folders = main.isEmpty() ? QStringList() : packageFoldersIn(main);
    const QString package = source.package.isEmpty() && !folders.isEmpty() && changelogFilesIn(main).isEmpty()
        ? folders.first()
        : source.package;
    const auto folder = std::ranges::find_if(
        folders, [&](const QString &each) { return each == package || each.section(u'/', -1) == package; });
    if (folder != folders.end())
        main += u'/' + *folder;
    else if (!folders.isEmpty() && changelogFilesIn(main).isEmpty())
        return unknownPackage(package, folders);
    auto jobs = jobsFor(source, main, *snapshot);
    if (!jobs)
        return jobs.failure();

    const QString stated =
        source.repository.isEmpty() ? snapshot->repository : u"https://github.com/"_s + source.repository;
    const QString known =
        stated.isEmpty() && QFileInfo::exists(source.location) ? gitRemoteOf(source.location) : stated;
    std::atomic<qint64> totalSize = 0;
    std::atomic<int> done = 0;
    const int total = int(jobs->size());
    // The largest first, so that no core is left with a long file at the end.
    std::vector<FileJob *> bySize;
    for (FileJob &job : *jobs) {
        job.size = QFileInfo(job.path).size();
        bySize.push_back(&job);
    }
    std::ranges::sort(bySize, std::greater<>(), &FileJob::size);
    forEachInParallel(total, 1, [&](qsizetype position) {
        FileJob &job = *bySize[size_t(position)];
        if (progress.isCancelled() || totalSize > maxSourceSize)
            return;
        auto bytes = readFile(job.path);
        totalSize += bytes ? bytes->size() : 0;
        if (totalSize > maxSourceSize)
            return;
        const bool onDisk = job.path != "-"_L1 && !job.path.startsWith(sampleFolder);
        auto parsed =
            bytes ? parseFile({job.name, onDisk ? job.path : QString(), std::move(*bytes)}, known) : bytes.failure();
        if (parsed)
            job.parsed = std::move(*parsed);
        else
            job.error = parsed.error();
        progress.report(++done, total);
    });
    if (totalSize > maxSourceSize)
        return Failure{Tr::tr("%1: the files add up to more than %2 MiB, which is the limit")
                           .arg(source.location)
                           .arg(maxSourceSize / mebibyte)};

    QList<ParsedFile> files;
    Changelog skipped;
    for (FileJob &job : *jobs) {
        if (job.parsed)
            files.append(*std::move(job.parsed));
        else
            skipped.diagnostics.append({job.name, 0, job.error, true});
    }
    if (files.isEmpty())
        return Failure{skipped.skippedFiles().join(u'\n')};

    Changelog changelog = assemble(std::move(files), folder == folders.end() ? package : QString());
    changelog.packages += folders;
    changelog.package = folder == folders.end() ? package : *folder;
    if (!package.isEmpty() && !changelog.packages.contains(changelog.package)) {
        return changelog.packages.isEmpty() ? Failure{Tr::tr("%1 has no packages to choose from.").arg(source.location)}
                                            : unknownPackage(package, changelog.packages);
    }
    if (changelog.releases.isEmpty())
        return Failure{Tr::tr("%1 has no releases.").arg(source.location)};
    changelog.fetched = snapshot->fetched;
    changelog.fetchWarnings = snapshot->warnings;
    if (!stated.isEmpty() || changelog.repository.isEmpty())
        changelog.repository = known;
    changelog.diagnostics = skipped.diagnostics + changelog.diagnostics;

    changelog.name = projectName(source, changelog.repository);
    return changelog;
}

} // namespace relscope
