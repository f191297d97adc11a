#pragma once

#include "base/result.h"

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
};

/// One state of a remote source. The stored form is described in docs/remote.md.
struct Snapshot {
    QDateTime fetched;
    QString repository;
    QList<CachedFile> files;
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
    explicit SourceCache(const QString &location);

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
    QString m_folder;
};

/// The last part of a remote name, with nothing left that a file system could take for a way out.
QString safeFileName(const QString &name);

} // namespace relscope
