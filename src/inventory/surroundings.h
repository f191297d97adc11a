#pragma once

#include "inventory/userfile.h"
#include "inventory/watchlist.h"

namespace relscope {

/// Where a word stands in one of the user's files. Lines count from 0.
struct WordPlace {
    const UserFile &file;
    int line = 0;
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Whether a word stands where the thing of a curated fact does: a volume type among volumes, a field below its keys,
/// a value after its flag, a subcommand after its program.
bool standsAs(const Fact &fact, const WordPlace &place, const Watchlist &watchlist);

/// Whether a gate is given to a program itself, on its command line or at the top of its own configuration, rather than
/// passed on to another.
bool isGateOf(const QString &program, const WordPlace &place, const Watchlist &watchlist);

} // namespace relscope
