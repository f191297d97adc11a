#pragma once

#include "base/result.h"
#include "changelog/repository.h"

#include <QMap>

namespace relscope {

/// The files below a folder that may hold notes.
struct FolderListing {
    /// Relative to the folder.
    QStringList paths;
    /// The search stopped at its limit.
    bool isCutShort = false;
};

/// Nearer folders first, and never through a link to a folder.
FolderListing listFolder(const QString &folder);

/// The repository of the remote "origin" of the checkout that holds a path; without an address when there is none.
Repository gitRemoteOf(const QString &path);

/// The references of the checkout whose root is `folder`, read from its files.
struct GitRefs {
    QStringList tags;
    /// The full reference by the branch's name. One of "origin" wins over a local one, which may lag.
    QMap<QString, QString> branches;
};
GitRefs gitRefsOf(const QString &folder);

/// These two run git, which may use no network and no program of the checkout's.
Result<QStringList> gitPathsAt(const QString &folder, const QString &ref);
Result<QByteArray> gitFileAt(const QString &folder, const QString &ref, const QString &path);

} // namespace relscope
