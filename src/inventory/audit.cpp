#include "inventory/audit.h"

#include "base/literals.h"
#include "base/parallel.h"

#include <QDir>
#include <QStringDecoder>

namespace relscope {
namespace {

struct FileJob {
    QString path;
    bool read = false;
    QList<Finding> findings;
};

/// A name in prose is no more a use than one in a comment.
bool isDocumentation(const QFileInfo &file)
{
    static const QStringList endings{u"md"_s, u"markdown"_s, u"rst"_s, u"adoc"_s};
    return endings.contains(file.suffix(), Qt::CaseInsensitive) || file.fileName().endsWith(".relscope.json"_L1);
}

/// The same on every machine, wherever the checked folder lies.
QString pathWithin(const QStringList &roots, const QString &path)
{
    for (const QString &root : roots) {
        const QFileInfo info(root);
        const QString relative = QDir(info.isDir() ? info.absoluteFilePath() : info.absolutePath())
                                     .relativeFilePath(QFileInfo(path).absoluteFilePath());
        if (!relative.startsWith("../"_L1))
            return roots.size() == 1 || !info.isDir() ? relative
                                                      : QDir(info.absoluteFilePath()).dirName() + u'/' + relative;
    }
    return path;
}

class FileWalk
{
public:
    FileWalk(const QStringList &paths, const Progress &progress)
    {
        QList<QFileInfo> pending(paths.crbegin(), paths.crend());
        while (!pending.isEmpty() && !progress.isCancelled()) {
            const QFileInfo entry = pending.takeLast();
            if (entry.isDir() && isNew(entry) && entry.isReadable()) {
                QList<QFileInfo> children =
                    QDir(entry.filePath())
                        .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                       QDir::Name | QDir::Reversed);
                children.removeIf([](const QFileInfo &each) { return each.fileName() == ".git"_L1; });
                pending += children;
            } else if (entry.isFile() && (!isDocumentation(entry) || paths.contains(entry.filePath()))
                       && isNew(entry)) {
                jobs.append({QDir::cleanPath(entry.filePath())});
            } else {
                ++skipped;
            }
        }
    }

    QList<FileJob> jobs;
    int skipped = 0;

private:
    /// Links may lead to a place twice, or in a circle.
    bool isNew(const QFileInfo &entry)
    {
        const qsizetype before = m_seen.size();
        m_seen.insert(entry.canonicalFilePath());
        return m_seen.size() > before;
    }

    QSet<QString> m_seen;
};

} // namespace

std::optional<QByteArray> readUserFile(const QString &path)
{
    constexpr qint64 largest = qint64(64) * 1024 * 1024;
    constexpr qint64 sniffed = 8192;
    QFile file(path);
    if (file.size() > largest || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray head = file.peek(sniffed);
    if (const auto encoding = QStringConverter::encodingForData(head))
        return QString(QStringDecoder(*encoding)(file.read(largest))).toUtf8();
    return head.contains('\0') ? std::nullopt : std::optional(file.read(std::min(file.size(), largest)));
}

Result<Audit> auditFiles(const Comparison &comparison, const QStringList &paths, const Progress &progress)
{
    for (const QString &path : paths) {
        if (!QFileInfo::exists(path))
            return Failure(Code::NoSuchPath, path);
        if (!QFileInfo(path).isReadable())
            return Failure(Code::PermissionDenied, path);
    }
    const Watchlist watchlist(comparison);
    FileWalk walk(paths, progress);
    std::atomic<int> done = 0;
    const int total = int(walk.jobs.size());
    FileJob *const jobs = walk.jobs.data();
    forEachInParallel(total, 1, [&](qsizetype position) {
        FileJob &job = jobs[position];
        if (auto text = progress.isCancelled() ? std::nullopt : readUserFile(job.path)) {
            job.read = true;
            job.findings = checkFile(UserFile(job.path, *std::move(text)), watchlist);
        }
        progress.report(++done, total);
    });

    Audit audit{paths, {}, 0, walk.skipped, int(watchlist.size()), watchlist.warnings()};
    for (const FileJob &job : std::as_const(walk.jobs)) {
        ++(job.read ? audit.filesRead : audit.filesSkipped);
        QHash<QString, int> uses;
        for (Finding finding : job.findings) {
            const QString &name = finding.what.subject.name;
            finding.id = u"%1 in %2 (%3)"_s.arg(name, pathWithin(paths, job.path), QString::number(++uses[name]));
            audit.findings.append(finding);
        }
    }
    if (audit.filesRead == 0)
        audit.warnings.append(Message(Code::NothingRead, paths));
    std::ranges::stable_sort(audit.findings, {}, [](const Finding &finding) {
        return std::pair(!finding.isCertain(), -gravityOf(finding.what.subject.change));
    });
    return audit;
}

} // namespace relscope
