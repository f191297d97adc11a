#pragma once

#include "compare/comparison.h"
#include "compare/textdiff.h"

namespace relscope {

/// The rows hold note indexes.
struct AlignedSection {
    QString title;
    QList<AlignedRow> rows;
};

/// The notes of one release beside those of another. Twins share a row, in the right one's section.
QList<AlignedSection> alignNotes(const Catalog &catalog, ReleaseIndex left, ReleaseIndex right);

/// What each end of a comparison has gained since the two parted.
struct AlignedHistories {
    /// The start has it, and the target has neither it nor anything that supersedes it.
    QList<AlignedRow> missing;
    /// Equal ones first.
    QList<AlignedRow> shared;
    /// Oldest release first.
    QList<AlignedRow> gained;
};

AlignedHistories alignHistories(const Comparison &comparison);

} // namespace relscope
