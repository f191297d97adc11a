#pragma once

#include "parse/notebuilder.h"
#include "parse/releaseheading.h"

namespace relscope {

/// The headings among a file's top blocks that open releases, by line. It reports one that only seems to.
QHash<int, ReleaseHeading> findReleaseHeadings(const SourceLines &lines, const QList<Block> &blocks, ParsedFile &file);

} // namespace relscope
