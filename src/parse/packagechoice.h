#pragma once

#include "parse/assemble.h"

namespace relscope {

/// Drops the releases and notes of all other packages than the wanted one, and returns the names of all.
/// Without a wanted one, a changelog keeps every package, and a forge's tags keep only the root's.
QStringList keepPackage(ParsedFile &file, const WantedPackage &package);

} // namespace relscope
