#pragma once

#include "parse/draft.h"

namespace relscope {

/// Which package of a monorepo is wanted.
struct WantedPackage {
    /// Empty for the root.
    QString name;
    /// The files come from the package's own folder, so only a forge's tags speak of others.
    bool isFolder = false;
};

/// Joins files into one changelog: orders the releases, merges repeats and gives the notes their ids.
Changelog assemble(QList<ParsedFile> files, const WantedPackage &package = {});

} // namespace relscope
