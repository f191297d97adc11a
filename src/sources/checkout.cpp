#include "sources/checkout.h"

#include "base/pattern.h"
#include "sources/discovery.h"
#include "sources/files.h"
#include "sources/forge/services.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>

namespace relscope {
namespace {

Result<QByteArray> runGit(const QString &folder, const QStringList &arguments)
{
    constexpr int patience = 30000;
    QProcess git;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A partial clone would otherwise fetch what it lacks, by whatever command its settings name.
    environment.insert(u"GIT_NO_LAZY_FETCH"_s, u"1"_s);
    environment.insert(u"GIT_ALLOW_PROTOCOL"_s, u"none"_s);
    git.setProcessEnvironment(environment);
    git.setStandardErrorFile(QProcess::nullDevice());
    git.start(QStandardPaths::findExecutable(u"git"_s),
              QStringList{u"-C"_s, folder, u"-c"_s, u"core.fsmonitor=false"_s} + arguments, QIODevice::ReadOnly);
    QByteArray output;
    while (output.size() <= maxFileSize && git.waitForReadyRead(patience))
        output += git.readAll();
    if (output.size() > maxFileSize)
        git.kill();
    git.waitForFinished(patience);
    if (git.error() == QProcess::FailedToStart || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        return Failure(Code::GitFailed, arguments.last());
    return output + git.readAll();
}

} // namespace

FolderListing listFolder(const QString &folder)
{
    constexpr qsizetype mostEntries = 200000;
    constexpr qsizetype deepest = 8;
    FolderListing listing;
    QStringList waiting{QString()};
    qsizetype entries = 0;
    while (!waiting.isEmpty() && entries < mostEntries) {
        const QString prefix = waiting.takeFirst();
        for (QDirIterator each(folder + u'/' + prefix,
                               QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot);
             each.hasNext(); ++entries) {
            const QFileInfo entry = each.nextFileInfo();
            const QString name = entry.fileName();
            if (!entry.isDir() && mayHoldNotes(name))
                listing.paths.append(prefix + name);
            else if (entry.isDir() && !entry.isSymLink() && isWorthSearching(name) && prefix.count(u'/') < deepest)
                waiting.append(prefix + name + u'/');
        }
    }
    listing.isCutShort = !waiting.isEmpty();
    return listing;
}

Repository gitRemoteOf(const QString &path)
{
    static const Pattern origin(
        uR"(\[remote .origin.\][^\[]*?url *= *(\w+://)?(?:[^@/\s]+@)?([\w-]+(?:\.[\w-]+)+)(?(1)(:\d+)?)[:/]([A-Za-z_][\w.-]*(?:/[\w.-]+?)+?|[\w.-]+/[\w.-]+?)(?:\.git)?/?\s)"_s);
    for (QString folder = QFileInfo(path).absoluteFilePath(); !folder.isEmpty(); folder = folder.section(u'/', 0, -2)) {
        if (const auto config = readFile(folder + u"/.git/config"_s)) {
            const auto match = origin.match(QString::fromUtf8(*config));
            // The port of SSH is not that of the pages.
            const QString port = match.capturedView(1) == "https://"_L1 ? match.captured(3) : QString();
            return match.hasMatch() ? repositoryAt(u"https://%1%2/%3"_s.arg(match.captured(2), port, match.captured(4)))
                                    : Repository();
        }
    }
    return {};
}

GitRefs gitRefsOf(const QString &folder)
{
    const QDir git(folder + u"/.git"_s);
    const auto packed = readFile(git.filePath(u"packed-refs"_s));
    QStringList names;
    for (const QByteArray &line : packed ? packed->split('\n') : QByteArrayList())
        names.append(QString::fromUtf8(line).section(u' ', 1));
    for (QDirIterator loose(git.filePath(u"refs"_s), QDir::Files, QDirIterator::Subdirectories); loose.hasNext();)
        names.append(git.relativeFilePath(loose.next()));
    names.sort();
    GitRefs refs;
    for (const QString &name : std::as_const(names)) {
        if (name.startsWith("refs/tags/"_L1))
            refs.tags.append(name.section(u'/', 2));
        else if (name.startsWith("refs/heads/"_L1))
            refs.branches.insert(name.section(u'/', 2), name);
        else if (name.startsWith("refs/remotes/origin/"_L1))
            refs.branches.insert(name.section(u'/', 3), name);
    }
    return refs;
}

Result<QStringList> gitPathsAt(const QString &folder, const QString &ref)
{
    const auto listing = runGit(folder, {u"ls-tree"_s, u"-rz"_s, ref});
    if (!listing)
        return listing.failure();
    QStringList paths;
    for (const QByteArray &entry : listing->split('\0')) {
        // Regular files only: neither links nor submodules.
        if (entry.startsWith("100"))
            paths.append(QString::fromUtf8(entry).section(u'\t', 1));
    }
    return paths;
}

Result<QByteArray> gitFileAt(const QString &folder, const QString &ref, const QString &path)
{
    return runGit(folder, {u"cat-file"_s, u"blob"_s, ref + u':' + path});
}

} // namespace relscope
