#pragma once

#include "changelog/changelog.h"

namespace relscope {

/// The files of a repository that may hold notes.
struct Discovery {
    /// In natural order. Those of other packages are passed over.
    QList<FileChoice> files;
    /// The folders that have notes of their own, such as "charts/widget".
    QStringList packages;
    /// The one whose files were taken; empty for the root.
    QString package;
};

/// As a `package`, it asks for the root's files even where there are none.
inline constexpr QLatin1StringView rootPackage("/");

/// Judges files by their paths alone, so it serves for a disk and for a forge. `paths` are relative to the root, whose
/// own name is `rootName`. Without a `package` it takes the root's files, or the likeliest package's if it has none.
Discovery discoverNotes(const QStringList &paths, const QString &rootName, const QString &package = {});

/// The folder among `packages` that a name stands for: its whole path, or the last part of it. Empty for none.
QString packageFolderNamed(const QStringList &packages, const QString &name);

bool isNamedLikeChangelog(const QString &name);
/// Whether a file of this name can hold notes at all.
bool mayHoldNotes(const QString &fileName);
/// Dependencies, build output and test data hold other projects' notes.
bool isWorthSearching(const QString &folderName);
/// Where notes are likely: for a search that cannot afford every folder.
bool isPromisingFolder(const QString &folderName);

/// What the user chose against the search's result. Each is a file or a folder, relative to the source.
struct FileOverrides {
    QStringList take;
    QStringList skip;

    bool takes(const QString &path) const;
    bool skips(const QString &path) const;
    bool isEmpty() const { return take.isEmpty() && skip.isEmpty(); }
    bool operator==(const FileOverrides &) const = default;
};

/// Applies the user's choice. A file that is named exactly is added from `paths` if the search did not list it.
void applyOverrides(QList<FileChoice> &files, const FileOverrides &overrides, const QStringList &paths);

} // namespace relscope
