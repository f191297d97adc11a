#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "project/profile.h"
#include "sources/source.h"

namespace relscope {

/// The files on disk that load() would read now.
QStringList filesOnDisk(const Source &asked);

/// Reads and parses a source's files in parallel. A bad file among good ones becomes a diagnostic.
/// After a cancellation the result is incomplete and must be dropped.
/// Joining the files leaves a core idle, on which `meanwhile` is run with the profile of the first.
Result<Changelog> load(const Source &asked, const Progress &progress = {}, Network network = Network::IfNotCached,
                       const std::function<void(const Profile &)> &meanwhile = {});

} // namespace relscope
