#pragma once

#include "changelog/repository.h"
#include "parse/credits.h"

namespace relscope {

/// The credits of other projects' styles: a run of numbers, commits and authors that opens a note or ends one of
/// its lines, such as "(#12)", "[GH-12]", "by @name in https://…/pull/12" or "#12 abc1234 Thanks @name! -".
/// A link to a pull request in the middle of a sentence gives a credit with an empty range.
QList<Credit> findLooseCredits(QStringView markdown, QStringView repositoryPath, ForgeKind forge);

} // namespace relscope
