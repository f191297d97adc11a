#pragma once

#include "base/progress.h"
#include "sources/cache.h"
#include "sources/source.h"

namespace relscope {

/// One file to read.
struct FileJob {
    QString path;
    /// As it is shown.
    QString name;
    FileRole role = FileRole::Notes;
    /// Its position in Gathered::choices; -1 for a file that was not found by a search.
    qsizetype choice = -1;
    /// The release branch that it is from.
    QString branch;
};

/// The files of a source, before any is parsed.
struct Gathered {
    QList<FileJob> jobs;
    QList<FileChoice> choices;
    /// The folders with notes of their own, and the one that the files are from.
    QStringList packages;
    QString package;
    Messages caveats;
    /// Of a remote source.
    Snapshot snapshot;
};

/// Downloads a remote source where `network` allows and the cache does not have it.
Result<Gathered> gatherFiles(const Source &source, const Progress &progress, Network network);

} // namespace relscope
