#pragma once

#include "base/progress.h"
#include "sources/cache.h"

namespace relscope {

/// A profile's name such as "kubernetes", "github:owner/repo" or an http(s) address.
bool namesRemoteSource(const QString &location);

/// The address of the repository that a remote source names; empty when it names none.
QString repositoryOfRemote(const QString &location);

/// Brings the cache up to date, downloading only what changed. A failure leaves the cache as it was.
Result<Snapshot> refreshRemote(const QString &location, const Progress &progress);

/// Copies a cached source into a folder that opens without any network.
Status copyRemote(const QString &location, const QString &folder);

} // namespace relscope
