#include "inventory/files/userfiles.h"

#include "base/logging.h"
#include "base/parallel.h"
#include "inventory/files/contents.h"
#include "inventory/files/filewalk.h"
#include "inventory/lexicon.h"
#include "inventory/snapshot.h"
#include "sources/files.h"
#include "sources/source.h"

#include <QDir>

namespace relscope {
namespace {

/// A report quotes every name that it found, and a review its marks.
bool isWrittenByRelscope(const QString &path, QByteArrayView head)
{
    return path.endsWith(reviewEnding) || path.endsWith(".sarif"_L1)
        || head.startsWith("{\n  \"schema\": 1,\n  \"warnings\": ")
        || head.startsWith("\xEF\xBB\xBFsection,type,name,change,")
        || (head.startsWith("<!DOCTYPE html>") && head.contains("<meta name=\"generator\" content=\"Relscope\">"));
}

std::variant<QByteArray, SkipReason> bytesOf(const WalkedFile &file)
{
    QFile device(file.path);
    if (!(file.path == "-"_L1 ? device.open(stdin, QIODevice::ReadOnly)
                              : device.open(QIODevice::ReadOnly | QIODevice::Unbuffered)))
        return SkipReason::Unreadable;
    const auto whyNotRead = [&file](QByteArrayView head) -> std::optional<SkipReason> {
        if (!isReadableStart(head))
            return SkipReason::Binary;
        return !file.named && isWrittenByRelscope(file.path, head) ? std::optional(SkipReason::OwnFile) : std::nullopt;
    };
    // A small file is quicker read whole than looked into first.
    const bool isSmall = !device.isSequential() && device.size() < mebibyte;
    if (const auto reason = isSmall ? std::nullopt : whyNotRead(device.peek(sniffedBytes)))
        return *reason;
    if (!device.isSequential() && device.size() > maxInventoryInput)
        return SkipReason::TooLarge;

    auto bytes = readBounded(device, maxInventoryInput);
    if (!bytes)
        return bytes.error().code() == Code::FileTooLarge ? SkipReason::TooLarge : SkipReason::Unreadable;
    if (const auto reason = whyNotRead(QByteArrayView(*bytes).left(sniffedBytes)))
        return *reason;
    // An empty pipe is what a failed command before it leaves.
    if (file.named && QByteArrayView(*bytes).trimmed().isEmpty())
        return SkipReason::Empty;
    return std::move(*bytes);
}

struct ReadFile {
    Inventory inventory;
    bool hasText = false;
};

ReadFile readOne(const WalkedFile &file)
{
    ReadFile read;
    const auto contents = bytesOf(file);
    const auto *bytes = std::get_if<QByteArray>(&contents);
    std::optional<SkipReason> skipped;
    if (!bytes) {
        skipped = std::get<SkipReason>(contents);
    } else if (file.named && isSnapshot(*bytes)) {
        const auto snapshot = readSnapshot(*bytes);
        if (!snapshot)
            return {{.gaps = {Message(Code::CauseAt, file.path, snapshot.error())}}};
        read.inventory = *snapshot;
    } else {
        const QString editable =
            file.place == "-"_L1 || file.place.startsWith(sampleFilesFolder) ? QString() : file.place;
        skipped = collectContents(*bytes, {file.path, editable, file.place, file.portable, file.chart}, read.inventory);
    }
    skipped ? read.inventory.skipped.append({file.path, *skipped}) : read.inventory.filesRead.append(file.path);
    read.hasText = !skipped && !QByteArrayView(*bytes).trimmed().isEmpty();
    return read;
}

QString absolutePath(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

Result<Inventory> readUserFiles(const QStringList &paths, const QStringList &exclusions, const Progress &progress)
{
    for (const QString &path : paths) {
        if (path != "-"_L1 && !QFileInfo::exists(path))
            return Failure(Code::NoSuchPath, path);
        if (path != "-"_L1 && !QFileInfo(path).isReadable())
            return Failure(Code::PermissionDenied, path);
    }
    FileWalk walk;
    runInParallel({[] { Lexicon::get(); }, [&] { walk = walkFiles(paths, exclusions, progress); }});
    std::vector<ReadFile> files(size_t(walk.files.size()));
    std::atomic<int> done = 0;
    forEachInParallel(walk.files.size(), 1, [&](qsizetype position) {
        if (!progress.isCancelled())
            files[size_t(position)] = readOne(walk.files.at(position));
        progress.report(++done, int(walk.files.size()));
    });

    Inventory inventory{.paths = paths, .folders = walk.folders, .skipped = walk.skipped};
    for (const QString &root : paths) {
        const QString absolute = absolutePath(root);
        const QString real = realPath(root);
        bool wasRead = false;
        for (qsizetype i = 0; i < walk.files.size() && !wasRead; ++i) {
            const WalkedFile &file = walk.files.at(i);
            wasRead = files[size_t(i)].hasText
                && (liesWithin(file.place, real) || liesWithin(absolutePath(file.path), absolute));
        }
        if (!wasRead)
            inventory.unreadPaths.append(root);
    }
    for (const ReadFile &file : files)
        inventory.add(file.inventory);
    inventory.dropOldRevisions();
    qCDebug(logInventory) << "read" << inventory.filesRead.size() << "files and skipped" << inventory.skipped.size();
    return inventory;
}

} // namespace relscope
