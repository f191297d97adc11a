#pragma once

#include "models/recordmodel.h"
#include "session/plan.h"

namespace relscope {

/// A release's advisories, module changes, downloads or images.
RecordTable releaseTable(const Changelog &changelog, ReleaseIndex index, Content content);
RecordTable diagnosticTable(const Changelog &changelog);

RecordTable securityTable(const Plan &plan);
RecordTable dependencyTable(const Comparison &comparison);

} // namespace relscope
