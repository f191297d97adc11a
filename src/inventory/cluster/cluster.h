#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "inventory/cluster/contexts.h"
#include "inventory/inventory.h"

namespace relscope {

/// The context with this name, or the current one for an empty name.
Result<KubeContext> findContext(const KubeConfig &config, const QString &name);

/// What readCluster() runs, as it would be typed. Each is a "version" or a "get".
QStringList clusterCommands(const KubeContext &context);

/// Fails where the server does not even tell its version. Whatever else cannot be read is a gap. After a cancellation
/// the result is incomplete and must be dropped.
Result<Inventory> readCluster(const KubeContext &context, const Progress &progress = {});

/// Stands for a cluster that was not read, so that no report is silent about it.
Inventory unreadCluster(const QString &context, const Message &why);

} // namespace relscope
