#pragma once

#include "changelog/version.h"

namespace relscope {

struct ApiRemoval {
    Line line;
    QString apiVersion;
    QString kind;
    /// Empty when there is none.
    QString replacement;
};

/// The facts of resources/data/api-removals.tsv.
struct ApiRemovals {
    /// "owner/name" of the project that they are about.
    QString repository;
    /// The last line that they cover.
    Line reach;
    QList<ApiRemoval> removals;
};

const ApiRemovals &knownApiRemovals();

} // namespace relscope
