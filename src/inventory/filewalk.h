#pragma once

#include "base/message.h"
#include "base/progress.h"

namespace relscope {

enum class SkipReason : quint8 { Documentation, OwnFile, Binary, TooLarge, Unreadable, Empty, NoRegularFile, LinkLoop };
/// The name in JSON, such as "too_large".
QString skipReasonId(SkipReason reason);

struct SkippedFile {
    QString path;
    SkipReason reason = SkipReason::Unreadable;
};

struct WalkedFile {
    QString path;
    /// The user named it, rather than a folder above it.
    bool named = false;
};

/// The files below some paths, each once and in order.
struct FileWalk {
    QList<WalkedFile> files;
    QList<SkippedFile> skipped;
};
FileWalk walkFiles(const QStringList &paths, const Progress &progress);

/// A user's file as UTF-8, or why it is not read. "-" is standard input.
std::variant<QByteArray, SkipReason> readUserFile(const WalkedFile &file);

} // namespace relscope
