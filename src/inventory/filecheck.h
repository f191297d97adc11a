#pragma once

#include "inventory/useidentity.h"
#include "inventory/watchlist.h"

namespace relscope {

/// A use, in one of the user's files, of something that the upgrade changes.
struct Finding {
    /// Its `doubt` is this finding's.
    Watch what;
    QString file;
    /// Counted from 1.
    int line = 0;
    QString excerpt;
    UseIdentity identity;
    /// `identity` in short, the same wherever the checked folder lies. Uses that nothing tells apart share it.
    QString id;

    bool isCertain() const { return what.doubt.isEmpty(); }
};

QList<Finding> checkFile(const UserFile &file, const Watchlist &watchlist);

} // namespace relscope
