#pragma once

#include "base/result.h"
#include "changelog/changelog.h"

#include <QDateTime>
#include <QList>

namespace relscope {

struct CachedFile {
    /// Safe as a file's name in any folder.
    QString name;
    /// The git blob id of its content, under which the cache stores it.
    QString blob;
    QString url;
    QString etag;
    /// Within the source, as it is shown; `name` where there is none. It never becomes a path on the disk as it is.
    QString path;
    FileRole role = FileRole::Notes;
    /// The release branch that it is from.
    QString branch;
};

/// One state of a remote source. The stored form is described in docs/remote.md.
struct Snapshot {
    QDateTime fetched;
    Repository repository;
    QList<CachedFile> files;
    /// What the search of a repository found, before the user's choice. Empty for one file.
    QList<FileChoice> choices;
    /// The folders with notes of their own, and the one that `choices` take.
    QStringList packages;
    QString package;
    /// Extras that could not be had.
    Messages warnings;

    /// A file without a blob when there is none from that address.
    CachedFile fileFrom(const QString &url) const;
};

/// A remote source's folder in the cache. Content is written first and never changed; one atomic write of the
/// manifest then switches to it. So a failure, or a second Relscope, leaves the last whole state.
class SourceCache
{
public:
    /// The files of a package's folder are cached apart from the root's.
    explicit SourceCache(const QString &location, const QString &package = {});

    /// Nothing unless all of its files are there.
    std::optional<Snapshot> read() const;
    Status write(const Snapshot &snapshot) const;

    /// Returns the blob id.
    Result<QString> store(const QByteArray &content) const;
    /// Whether the content is there and undamaged.
    bool has(const QString &blob) const;
    QString pathOf(const QString &blob) const;

private:
    QString m_location;
    /// The Enterprise server or other forge that a name such as "github:owner/repo" now means.
    QString m_server;
    QString m_folder;
};

/// The last part of a remote name, with nothing left that a file system could take for a way out.
QString safeFileName(const QString &name);

} // namespace relscope
