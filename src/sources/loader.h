#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "changelog/changelog.h"

namespace relscope {

/// What the user asked to open.
struct Source {
    /// A file, a folder, "-", "sample" or a remote source. An existing path wins over a name.
    QString location;
    /// More files or folders of the same project.
    QStringList additions;
    /// "owner/name", when the changelog's own links do not tell.
    QString repository;
    /// One package of a monorepo.
    QString package;

    /// The built-in sample, even where a file is called "sample".
    static Source sample();
    bool isSample() const;
    bool isRemote() const;
    /// The same source, named so that it opens from any working folder.
    Source absolute() const;
    /// The same without any token, as a review or the settings may hold it.
    Source storable() const;
    /// Equal for all the ways to name one place, such as "DIR" and "DIR/". The package is no part of it.
    QString place() const;
    bool operator==(const Source &) const = default;
};

/// When a remote source may use the network.
enum class Network : quint8 { IfNotCached, Refresh, Never };

/// The files on disk that load() would read now.
QStringList filesOnDisk(const Source &source);

/// Reads and parses a source's files in parallel. A bad file among good ones becomes a diagnostic.
/// After a cancellation the result is incomplete and must be dropped.
Result<Changelog> load(const Source &source, const Progress &progress = {}, Network network = Network::IfNotCached);

} // namespace relscope
