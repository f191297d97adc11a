#pragma once

#include "base/progress.h"
#include "inventory/inventory.h"

namespace relscope {

struct WalkedFile {
    QString path;
    /// See Origin.
    QString place;
    QString portable;
    QString chart;
    /// The user named it, rather than a folder above it.
    bool named = false;
};

/// The files below some paths, each once and in order.
struct FileWalk {
    QList<WalkedFile> files;
    QList<SkippedFile> skipped;
    QStringList folders;
};

/// `exclusions` are patterns as in .gitignore. What the user names is read whatever they or a .gitignore say.
FileWalk walkFiles(const QStringList &paths, const QStringList &exclusions, const Progress &progress);

/// A name in prose is no more a use than one in a comment.
bool isDocumentation(const QString &name);

} // namespace relscope
