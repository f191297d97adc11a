#pragma once

#include "base/progress.h"
#include "project/profile.h"
#include "sources/cache.h"

namespace relscope {

/// Adds to `after` the lists of gates, metrics and APIs of each line that its changelogs have and the shipped facts
/// lack. A release's lists never change, so those of `before` are kept. What cannot be had becomes a warning.
void addFactLists(const Profile &profile, const SourceCache &cache, const Snapshot &before, Snapshot &after,
                  const Progress &progress);

} // namespace relscope
