#pragma once

#include "sources/forge/forge.h"

namespace relscope {

/// The files that a place on a forge has.
struct RemoteTree {
    QString ref;
    /// The folder that was named, or the one above the file that was. Empty for the repository's root.
    QString root;
    /// Without folders, by their path within `root`.
    QMap<QString, TreeEntry> files;
    bool isOneFile = false;
    bool isMissing = false;
    bool isCutShort = false;
};

/// Tries each way in which the place's address splits into a ref and a path.
Result<RemoteTree> listPlace(const Forge &forge, const ForgePlace &place);

/// One request for a whole repository where the server allows that, and else its likely folders one by one.
Result<RemoteTree> listTree(const Forge &forge, const QString &ref, const QString &path);

} // namespace relscope
