#pragma once

#include "compare/history.h"

namespace relscope {

struct LineageGuess {
    Lineage lineage = Lineage::Linear;
    Message reason;
};

/// Branching where most lines open "since" an earlier line's .0, or repeat the patches of the line before.
LineageGuess guessLineage(const Changelog &changelog);

/// What the lineage leaves in doubt about the way from one release to another.
Messages lineageWarnings(const Changelog &changelog, Lineage lineage, ReleaseIndex from, ReleaseIndex to);

} // namespace relscope
