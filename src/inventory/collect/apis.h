#pragma once

#include "inventory/collect/uselog.h"

namespace relscope {

/// Logs the API versions that a mapping names: its own, a patch's target, a webhook's rule, or those in which a
/// custom resource is stored.
void logApisOf(const Node &map, UseLog &log);
/// For the annotation in which kubectl keeps what was last applied, and so in which version.
void logLastApplied(const Node &annotation, UseLog &log);
/// For a statement that may open one of Terraform's resources. Returns that object; nothing for any other statement.
std::optional<std::pair<UsedObject, Use>> terraformResourceOf(const Node &statement);

bool namesApiVersion(QByteArrayView key);

} // namespace relscope
