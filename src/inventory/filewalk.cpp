#include "inventory/filewalk.h"

#include "sources/files.h"

#include <QDir>
#include <QSet>
#include <QStringDecoder>

namespace relscope {
namespace {

/// A name in prose is no more a use than one in a comment.
bool isDocumentation(const QFileInfo &file)
{
    static const QStringList endings{u"md"_s, u"markdown"_s, u"rst"_s, u"adoc"_s};
    return endings.contains(file.suffix(), Qt::CaseInsensitive);
}

/// A report quotes every name that it found, and a review its marks.
bool isWrittenByRelscope(const QString &path, QByteArrayView head)
{
    return path.endsWith(".relscope.json"_L1) || head.startsWith("{\n  \"schema\": 1,\n  \"warnings\": ")
        || head.startsWith("\xEF\xBB\xBFsection,type,name,change,")
        || (head.startsWith("<!DOCTYPE html>") && head.contains("<meta name=\"generator\" content=\"Relscope\">"));
}

QList<QFileInfo> childrenLastFirst(const QFileInfo &folder)
{
    QList<QFileInfo> children =
        QDir(folder.filePath())
            .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                           QDir::Name | QDir::Reversed);
    children.removeIf([](const QFileInfo &each) { return each.fileName() == ".git"_L1; });
    return children;
}

} // namespace

QString skipReasonId(SkipReason reason)
{
    constexpr std::array ids{"documentation"_L1, "own_file"_L1, "binary"_L1,          "too_large"_L1,
                             "unreadable"_L1,    "empty"_L1,    "no_regular_file"_L1, "link_loop"_L1};
    return ids.at(size_t(reason));
}

FileWalk walkFiles(const QStringList &paths, const Progress &progress)
{
    FileWalk walk;
    QSet<QString> named;
    for (const QString &path : paths)
        named.insert(realPath(path));
    QSet<QString> seen;
    QList<QFileInfo> pending(paths.crbegin(), paths.crend());
    while (!pending.isEmpty() && !progress.isCancelled()) {
        const QFileInfo entry = pending.takeLast();
        const QString path = QDir::cleanPath(entry.filePath());
        const QString real = realPath(path);
        // Links may lead to a place twice, or in a circle.
        if (seen.contains(real)) {
            if (entry.isDir() && realPath(entry.path()).startsWith(real) && entry.isSymLink())
                walk.skipped.append({path, SkipReason::LinkLoop});
            continue;
        }
        seen.insert(real);
        if (entry.isDir() && entry.isReadable())
            pending += childrenLastFirst(entry);
        else if (entry.isDir())
            walk.skipped.append({path, SkipReason::Unreadable});
        else if (named.contains(real) || (entry.isFile() && !isDocumentation(entry)))
            walk.files.append({path, named.contains(real)});
        else
            walk.skipped.append({path, entry.isFile() ? SkipReason::Documentation : SkipReason::NoRegularFile});
    }
    return walk;
}

std::variant<QByteArray, SkipReason> readUserFile(const WalkedFile &file)
{
    constexpr qint64 sniffed = 8192;
    QFile device(file.path);
    if (!(file.path == "-"_L1 ? device.open(stdin, QIODevice::ReadOnly) : device.open(QIODevice::ReadOnly)))
        return SkipReason::Unreadable;
    if (!device.isSequential() && device.size() > maxFileSize)
        return SkipReason::TooLarge;
    const QByteArray head = device.peek(sniffed);
    const auto encoding = QStringConverter::encodingForData(head);
    if (!encoding && head.contains('\0'))
        return SkipReason::Binary;
    if (!file.named && isWrittenByRelscope(file.path, head))
        return SkipReason::OwnFile;
    const auto bytes = readBounded(device);
    if (!bytes)
        return bytes.error().code() == Code::FileTooLarge ? SkipReason::TooLarge : SkipReason::Unreadable;
    // An empty pipe is what a failed command before it leaves.
    if (file.named && QByteArrayView(*bytes).trimmed().isEmpty())
        return SkipReason::Empty;
    return encoding ? QString(QStringDecoder(*encoding)(*bytes)).toUtf8() : *bytes;
}

} // namespace relscope
