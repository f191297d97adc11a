#pragma once

#include "compare/textdiff.h"
#include "compare/twins.h"

namespace relscope {

/// The rows hold note indexes.
struct AlignedSection {
    QString title;
    QList<AlignedRow> rows;
};

/// The notes of one release beside those of another. Twins share a row, in the right one's section.
QList<AlignedSection> alignNotes(const Catalog &catalog, ReleaseIndex left, ReleaseIndex right);

} // namespace relscope
