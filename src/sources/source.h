#pragma once

#include "sources/discovery.h"

namespace relscope {

/// How the name of a review file ends. A search for notes, or for the user's files, passes over it.
inline constexpr QLatin1StringView reviewEnding(".relscope.json");

struct Addon;

inline constexpr QLatin1StringView sampleFolder(":/sample");

/// What the user asked to open.
struct Source {
    /// A file, a folder, "-", "sample", a name of the catalogue or a remote source. An existing path wins over a name,
    /// unless that starts with "catalogue:".
    QString location;
    /// More files or folders of the same project.
    QStringList additions;
    /// "owner/name" on GitHub or a web address, when the changelog's own links do not tell.
    QString repository;
    /// One package of a monorepo.
    QString package;
    FileOverrides files;
    /// The catalogue's add-on whose notes these are, where `location` is a copy of them.
    QString copyOf;

    /// The built-in sample, even where a file is called "sample".
    static Source sample();
    /// "kubernetes" or an add-on, even where a file has that name.
    static Source named(const QString &name);
    /// What named() was given; empty for any other source.
    QString name() const;
    /// The catalogue's entry for a name or a copy; null for any other source.
    const Addon *addon() const;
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
