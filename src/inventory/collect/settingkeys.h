#pragma once

#include "inventory/collect/uselog.h"

namespace relscope {

/// Logs a key of Helm values or of a configuration as notes name it: "controller.image.tag", or "enable-cache".
void logSettingKey(const Node &node, UseLog &log);

} // namespace relscope
