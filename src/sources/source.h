#pragma once

#include "sources/discovery.h"

namespace relscope {

inline constexpr QLatin1StringView sampleFolder(":/sample");

/// What the user asked to open.
struct Source {
    /// A file, a folder, "-", "sample" or a remote source. An existing path wins over a name.
    QString location;
    /// More files or folders of the same project.
    QStringList additions;
    /// "owner/name" on GitHub or a web address, when the changelog's own links do not tell.
    QString repository;
    /// One package of a monorepo.
    QString package;
    FileOverrides files;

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

} // namespace relscope
