#include "inventory/audit.h"

#include "base/logging.h"
#include "base/parallel.h"
#include "sources/files.h"

#include <QDir>

namespace relscope {
namespace {

struct CheckedFile {
    std::optional<SkipReason> skipped;
    bool hasText = false;
    /// Its real path, or "-" for a stream.
    QString place;
    QList<Finding> findings;
};

bool liesWithin(const QString &path, const QString &root)
{
    return path == root || path.startsWith(root.endsWith(u'/') ? root : root + u'/');
}

/// From the checked folder's own name on, which is the same on every machine.
QString portablePath(const QStringList &realRoots, const QString &place)
{
    for (const QString &root : realRoots) {
        if (liesWithin(place, root))
            return place.sliced(root.lastIndexOf(u'/') + 1);
    }
    return place.section(u'/', -1);
}

CheckedFile check(const WalkedFile &file, const Watchlist &watchlist, const QStringList &realRoots)
{
    auto text = readUserFile(file);
    if (const auto *reason = std::get_if<SkipReason>(&text))
        return {*reason};
    auto &bytes = std::get<QByteArray>(text);
    CheckedFile checked{
        {}, !QByteArrayView(bytes).trimmed().isEmpty(), isStream(file.path) ? u"-"_s : realPath(file.path)};
    checked.findings = checkFile(UserFile(file.path, std::move(bytes)), watchlist);
    QList<UseIdentity *> uses;
    for (Finding &finding : checked.findings)
        uses.append(&finding.identity);
    countLookalikes(uses);
    for (Finding &finding : checked.findings) {
        UseIdentity &use = finding.identity;
        use.file = checked.place;
        const QStringList traits{use.object, use.keys, use.line, use.lookalikes > 1 ? use.context : QString()};
        finding.id =
            u"%1 in %2 %3"_s.arg(use.name, portablePath(realRoots, use.file), digestOf(traits.join(u'\n').toUtf8()));
    }
    return checked;
}

Messages skipWarnings(const QList<SkippedFile> &skipped)
{
    QMap<SkipReason, QStringList> byReason;
    for (const SkippedFile &file : skipped)
        byReason[file.reason].append(file.path);
    // Warning of these would make a report differ once it lies in the folder that it is about.
    byReason.remove(SkipReason::OwnFile);
    Messages warnings;
    for (const auto &[reason, paths] : std::as_const(byReason).asKeyValueRange())
        warnings.append(Message(Code::NotChecked, causeOf(reason), abridged(paths)));
    return warnings;
}

} // namespace

Message causeOf(SkipReason reason)
{
    constexpr std::array codes{Code::SkipDocumentation, Code::SkipOwnFile, Code::SkipBinary,        Code::SkipTooLarge,
                               Code::SkipUnreadable,    Code::SkipEmpty,   Code::SkipNoRegularFile, Code::SkipLinkLoop};
    return Message(codes.at(size_t(reason)), maxFileSize / mebibyte);
}

Result<Audit> auditFiles(const Comparison &comparison, const QStringList &paths, const Progress &progress)
{
    QStringList realRoots;
    for (const QString &path : paths) {
        if (path != "-"_L1 && !QFileInfo::exists(path))
            return Failure(Code::NoSuchPath, path);
        if (path != "-"_L1 && !QFileInfo(path).isReadable())
            return Failure(Code::PermissionDenied, path);
        realRoots.append(realPath(path));
    }
    const Watchlist watchlist(comparison);
    const FileWalk walk = walkFiles(paths, progress);
    std::vector<CheckedFile> checked(size_t(walk.files.size()), {SkipReason::Unreadable});
    std::atomic<int> done = 0;
    forEachInParallel(walk.files.size(), 1, [&](qsizetype position) {
        if (!progress.isCancelled())
            checked[size_t(position)] = check(walk.files[position], watchlist, realRoots);
        progress.report(++done, int(walk.files.size()));
    });

    Audit audit{paths, {}, {}, walk.skipped, paths, watchlist.names()};
    for (qsizetype position = 0; position < walk.files.size(); ++position) {
        const CheckedFile &file = checked[size_t(position)];
        const QString &path = walk.files[position].path;
        file.skipped ? audit.skipped.append({path, *file.skipped}) : audit.filesRead.append(path);
        audit.findings += file.findings;
        audit.unreadPaths.removeIf([&](const QString &root) {
            return file.hasText
                && (liesWithin(QDir::cleanPath(QFileInfo(path).absoluteFilePath()),
                               QDir::cleanPath(QFileInfo(root).absoluteFilePath()))
                    || liesWithin(file.place, realPath(root)));
        });
    }
    if (!audit.unreadPaths.isEmpty())
        audit.warnings.append(Message(Code::NothingRead, audit.unreadPaths));
    audit.warnings += skipWarnings(audit.skipped);
    std::ranges::stable_sort(audit.findings, {}, [](const Finding &finding) {
        return std::tuple(finding.what.isCarriedForward(), !finding.isCertain(), -gravityOf(finding.what.effect),
                          -gravityOf(finding.what.subject.change));
    });
    qCDebug(logInventory) << "read" << audit.filesRead.size() << "files, skipped" << audit.skipped.size() << "and found"
                          << audit.findings.size();
    return audit;
}

} // namespace relscope
