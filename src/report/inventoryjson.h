#pragma once

#include "inventory/skew.h"
#include "report/jsontext.h"

namespace relscope {

/// What inventory/snapshot.h reads.
JsonDocument snapshotJson(const Inventory &inventory);

// Parts of a comparison's JSON.
JsonObject filesJson(const Inventory &inventory);
/// Null without a cluster.
JsonValue clusterJson(const Inventory &inventory);
JsonObject conflictJson(const Comparison &comparison, const SkewConflict &conflict);

} // namespace relscope
