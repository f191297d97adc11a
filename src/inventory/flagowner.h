#pragma once

#include "inventory/userfile.h"
#include "inventory/watchlist.h"

#include <QStringList>

namespace relscope {

/// The program that a flag in a file is given to.
struct FlagOwner {
    /// Empty when the file does not show it.
    QString program;
    /// The words between the program and the flag, among them any subcommand.
    QStringList words;
};

/// Looks at the command that the flag stands in, then at the YAML around it, then at the file's name.
FlagOwner findFlagOwner(const UserFile &file, int line, qsizetype column, const Watchlist &watchlist);

} // namespace relscope
