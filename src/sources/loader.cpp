#include "sources/loader.h"

#include "base/logging.h"
#include "base/parallel.h"
#include "base/pattern.h"
#include "parse/assemble.h"
#include "parse/parsefile.h"
#include "project/addon.h"
#include "project/factlist.h"
#include "sources/checkout.h"
#include "sources/files.h"
#include "sources/forge/services.h"
#include "sources/gather.h"
#include "sources/releasebranches.h"

#include <QDir>

#include <atomic>

namespace relscope {
namespace {

struct Reading {
    FileJob job;
    std::optional<ParsedFile> parsed;
    Message error;
    qint64 size = 0;
};

Result<ParsedFile> parseJob(const FileJob &job, const Result<QByteArray> &bytes, const Repository &repository)
{
    const bool onDisk = job.path != "-"_L1 && !job.path.startsWith(":/"_L1);
    return bytes ? parseFile({job.name, onDisk ? job.path : QString(), *bytes, job.role}, repository) : bytes.failure();
}

/// False when the files add up to more than the limit.
bool parseAll(QList<Reading> &readings, const Repository &repository, const Progress &progress)
{
    std::vector<Reading *> bySize;
    qint64 expected = 0;
    for (Reading &each : readings) {
        each.size = expectedSize(each.job.path);
        expected += each.size > maxFileSize ? 0 : each.size;
        bySize.push_back(&each);
    }
    if (expected > maxSourceSize)
        return false;
    // The largest first, so that no core is left with a long file at the end.
    std::ranges::sort(bySize, std::greater<>(), &Reading::size);
    std::atomic<qint64> totalSize = 0;
    std::atomic<int> done = 0;
    forEachInParallel(readings.size(), 1, [&](qsizetype position) {
        Reading &each = *bySize[size_t(position)];
        if (progress.isCancelled() || totalSize > maxSourceSize)
            return;
        const auto bytes = readFile(each.job.path);
        totalSize += bytes ? bytes->size() : 0;
        if (totalSize > maxSourceSize)
            return;
        if (auto parsed = parseJob(each.job, bytes, repository)) {
            each.parsed = std::move(*parsed);
        } else {
            each.error = parsed.error();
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
    return source.location == "-"_L1 ? QString(standardInputName)
                                     : QFileInfo(QDir::cleanPath(source.absolute().storable().location)).fileName();
}

bool namesARelease(const Reading &reading)
{
    return reading.parsed && std::ranges::any_of(reading.parsed->releases, [](const ReleaseDraft &draft) {
               return draft.release.version.isNumbered() || draft.release.status == ReleaseStatus::Unreleased;
           });
}

/// Why a file that a search found is no file of notes after all; empty if it is one.
Message whyPassedOver(const Reading &reading)
{
    if (namesARelease(reading) || (reading.parsed && reading.parsed->releases.isEmpty()))
        return {};
    const bool wasRead = reading.parsed
        || QList{Code::NoNotesInFile, Code::EmptyFile, Code::NotJsonNotes, Code::NoPublishedReleases}.contains(
            reading.error.code());
    if (reading.job.role != FileRole::Notes)
        return wasRead ? Message(Code::PassedNoVersion) : Message();
    const auto onlyPoints = [](const Note &note) {
        const QByteArrayView written = note.written.bytes();
        return !note.actionRequired() && note.pulls.isEmpty()
            && (written.contains("](") || written.contains("][") || written.contains("://"));
    };
    const auto pointsAway = [&](const ReleaseDraft &draft) { return std::ranges::all_of(draft.notes, onlyPoints); };
    return reading.parsed && !reading.parsed->jsonNotes && std::ranges::all_of(reading.parsed->releases, pointsAway)
        ? Message(Code::PassedPointer)
        : Message();
}

/// The files that were parsed. The others are added to `skipped`, or to the choices as passed over.
QList<ParsedFile> takeParsed(QList<Reading> &readings, const Source &source, QList<FileChoice> &choices,
                             Changelog &skipped)
{
    const bool anyHasReleases = std::ranges::any_of(std::as_const(readings), namesARelease);
    QList<ParsedFile> files;
    for (Reading &reading : readings) {
        const qsizetype choice = reading.job.choice;
        const bool mayBePassedOver = choice >= 0 && !source.files.takes(choices.at(choice).path)
            && (anyHasReleases || reading.job.role == FileRole::Supplement);
        if (const Message reason = mayBePassedOver ? whyPassedOver(reading) : Message(); !reason.isEmpty()) {
            choices[choice].passedOver = reason;
        } else if (reading.parsed) {
            if (choice >= 0)
                choices[choice].role = reading.parsed->source.role;
            if (const auto line = lineOfBranch(reading.job.branch))
                keepLineOfGuide(*reading.parsed, *line);
            files.append(*std::move(reading.parsed));
        } else {
            skipped.diagnostics.append({reading.job.name, 0, reading.error, true});
        }
    }
    return files;
}

Status addNotesOfBranches(QList<ParsedFile> &files, Gathered &gathered, const Source &source, const GitRefs &refs,
                          const Repository &repository)
{
    KnownLines known;
    for (const ParsedFile &file : std::as_const(files))
        addLinesOf(file, known);
    return joinReleaseBranches(
        refs.branches.keys(), known, [&](const QString &branch, const Line &line) -> Result<bool> {
            const auto paths = gitPathsAt(source.location, refs.branches.value(branch));
            if (!paths)
                return paths.failure();
            const qsizetype before = gathered.choices.size();
            for (const FileChoice &file : filesForLine(*paths, line, known)) {
                const QString name = branch + u':' + file.path;
                const auto bytes = gitFileAt(source.location, refs.branches.value(branch), file.path);
                if (!bytes)
                    return bytes.failure();
                auto parsed = parseFile({name, {}, *bytes, file.role}, repository);
                if (!parsed || !trimForLine(*parsed, line, known))
                    continue;
                gathered.choices.append(
                    {name, file.role, source.files.skips(name) ? Message(Code::PassedByUser) : Message()});
                if (!source.files.skips(name))
                    files.append(std::move(*parsed));
            }
            return gathered.choices.size() > before;
        });
}

/// On a release branch the tags are ahead too, so only an old changelog is at fault.
void checkAgainstTags(Changelog &changelog, const QStringList &tags)
{
    constexpr int staleYears = 2;
    const auto newest = std::ranges::find_if(std::as_const(changelog.releases), [](const Release &release) {
        return release.version.isNumbered() && !release.onlyGuide;
    });
    if (newest == changelog.releases.cend())
        return;
    changelog.newerTag = tagLinesBeyond(tags, newest->version);
    if (!changelog.newerTag.isEmpty() && newest->date.isValid()
        && newest->date.addYears(staleYears) < QDate::currentDate()) {
        const SourceSpan &place = newest->sources.first();
        changelog.diagnostics.append({changelog.files.at(place.file).name, place.firstLine,
                                      Message(Code::StaleChangelog, newest->version.text(), changelog.newerTag)});
    }
}

/// Where no other guide was read, it may well be the one that matters.
Messages guidesWithoutVersion(const QList<FileChoice> &choices)
{
    static const Pattern plain =
        caseless(uR"((?:\A|/)(?:upgrad(?:e|ing)|migrati(?:on|ng)|breaking[-_]changes)(?:[-_]guide)?\.\w+\z)"_s);
    QStringList paths;
    for (const FileChoice &file : choices) {
        if (file.role == FileRole::Guide && file.passedOver.isEmpty())
            return {};
        if (file.passedOver.code() == Code::PassedNoVersion && occursIn(file.path, plain))
            paths.append(file.path);
    }
    return paths.isEmpty() ? Messages() : Messages{Message(Code::GuideWithoutVersion, abridged(paths))};
}

/// A name of the catalogue stands for what its entry says.
Result<Source> withNotesOfEntry(Source source)
{
    const Addon *addon = source.addon();
    const QString name = source.name();
    if (!addon)
        return name.isEmpty() || profileNamed(name).remote ? Result<Source>(source) : Failure(Code::NoSuchAddon, name);
    if (!name.isEmpty() && !addon->hasNotes())
        return Failure(addon->isPartOfPlatform ? Code::NotesOfPlatform : Code::AddonWithoutNotes, addon->title,
                       addon->platform);
    if (!name.isEmpty() && !addon->notesSource.isEmpty()) {
        source.location = addon->notesSource;
        source.copyOf = name;
    }
    if (source.repository.isEmpty())
        source.repository = addon->repository;
    return source;
}

/// The entry's package where releases are named after it, as they are in a repository with several products.
QString packageOfTags(const Addon &addon, const QList<ParsedFile> &files)
{
    const QString name = addon.package.section(u'/', -1);
    const auto isOwn = [&name](const ReleaseDraft &draft) { return draft.release.version.package() == name; };
    return std::ranges::any_of(files, [&](const ParsedFile &file) { return std::ranges::any_of(file.releases, isOwn); })
        ? name
        : QString();
}

Status checkPackage(const Changelog &changelog, const Source &source)
{
    if (changelog.package.isEmpty() || changelog.packages.contains(changelog.package))
        return std::monostate();
    return changelog.packages.isEmpty() ? Failure(Code::NoPackages, source.storable().location)
                                        : Failure(Code::UnknownPackage, source.package, changelog.packages);
}

} // namespace

QStringList filesOnDisk(const Source &asked)
{
    QStringList files;
    const auto resolved = withNotesOfEntry(asked);
    const Source source = resolved ? *resolved : asked;
    const bool isOnDisk = !source.isSample() && !source.location.startsWith(":/"_L1) && !source.isRemote();
    const Source local = isOnDisk ? source : Source{source.additions.value(0), source.additions.mid(1)};
    const auto gathered = gatherFiles(local, {}, Network::Never);
    for (const FileJob &job : gathered ? gathered->jobs : QList<FileJob>())
        files.append(job.path);
    return gathered || local.location.isEmpty() ? files : QStringList{local.location} + local.additions;
}

Result<Changelog> load(const Source &asked, const Progress &progress, Network network,
                       const std::function<void(const Profile &)> &meanwhile)
{
    const auto resolved = withNotesOfEntry(asked);
    if (!resolved)
        return resolved.failure();
    const Source &source = *resolved;
    const Addon *addon = source.addon();
    auto gathered = gatherFiles(source, progress, network);
    if (!gathered)
        return gathered.failure();
    const QMap<QString, QByteArray> factLists = takeFactLists(gathered->jobs);
    const bool isOnDisk = QFileInfo::exists(source.location) && !source.isSample();
    const Repository stated =
        source.repository.isEmpty() ? gathered->snapshot.repository : repositoryAt(source.repository);
    const Repository known = stated.address.isEmpty() && isOnDisk ? gitRemoteOf(source.location) : stated;
    QList<Reading> readings;
    for (const FileJob &job : std::as_const(gathered->jobs))
        readings.append({job});
    if (!parseAll(readings, known, progress))
        return sourceTooLarge(source.storable().location);

    Changelog skipped;
    QList<ParsedFile> files = takeParsed(readings, source, gathered->choices, skipped);
    if (files.isEmpty() && !skipped.diagnostics.isEmpty())
        return Failure(Code::Lines, skipped.skippedFiles());
    const bool isFolder = !gathered->package.isEmpty();
    const GitRefs refs = isOnDisk && !isFolder ? gitRefsOf(source.location) : GitRefs();
    if (const Status joined = addNotesOfBranches(files, *gathered, source, refs, known); !joined)
        gathered->caveats.append(Message(Code::BranchesNotRead, joined.error()));

    const QString package = isFolder        ? gathered->package
        : source.package.isEmpty() && addon ? packageOfTags(*addon, files)
                                            : source.package;
    Changelog changelog;
    std::vector<std::function<void()>> steps{[&] { changelog = assemble(std::move(files), {package, isFolder}); }};
    if (meanwhile && !files.isEmpty())
        steps.emplace_back([&meanwhile, profile = files.constFirst().profile] { meanwhile(*profile); });
    runInParallel(steps);
    changelog.packages += gathered->packages;
    changelog.package = package;
    if (const Status exists = checkPackage(changelog, source); !exists)
        return exists.failure();
    if (changelog.releases.isEmpty())
        return Failure(Code::NoReleases, source.storable().location);
    changelog.factLists = factLists;
    changelog.choices = gathered->choices;
    changelog.caveats = gathered->caveats + guidesWithoutVersion(gathered->choices);
    changelog.fetched = gathered->snapshot.fetched;
    changelog.fetchProblems = gathered->snapshot.warnings;
    if (!stated.address.isEmpty() || changelog.repository.isEmpty() || changelog.repository == known.address) {
        changelog.repository = known.address;
        changelog.forge = std::max(changelog.forge, known.forge);
    }
    changelog.diagnostics = skipped.diagnostics + changelog.diagnostics;
    checkAgainstTags(changelog, refs.tags);

    changelog.name = addon ? addon->name : projectName(source, changelog.repository);
    qCDebug(logSources) << "read" << changelog.name << "from" << changelog.files.size()
                        << "files:" << changelog.releases.size() << "releases," << changelog.notes.size() << "notes";
    return changelog;
}

} // namespace relscope
