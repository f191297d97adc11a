#pragma once

#include "inventory/userfile.h"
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
    /// The name, the file within the checked folder, and which use it is. It outlasts edits elsewhere in the file.
    QString id;

    bool isCertain() const { return what.doubt.isEmpty(); }
};

QList<Finding> checkFile(const UserFile &file, const Watchlist &watchlist);

} // namespace relscope
