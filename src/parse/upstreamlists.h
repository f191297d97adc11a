#pragma once

#include "project/factlist.h"

namespace relscope {

/// Reads the list of gates, of metrics or of APIs that a repository keeps in Kubernetes' formats. Nothing when it is
/// damaged, or far shorter than `shipped` suggests: whatever a list lacks counts as removed.
std::optional<FactList> readUpstreamList(FactType type, const Version &release, const QByteArray &text,
                                         const Facts &shipped);

} // namespace relscope
