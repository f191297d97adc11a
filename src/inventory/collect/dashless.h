#pragma once

#include "inventory/collect/uselog.h"

namespace relscope {

/// Logs the flags that a node holds as distributions write them: the keys, the "name=value" items or the name and
/// value pairs below a key such as "extraArgs", or kOps' camel-case keys. Returns whether it logged the node's words.
bool logDashless(const Node &node, UseLog &log);

} // namespace relscope
