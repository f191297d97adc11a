#pragma once

#include "compare/comparison.h"
#include "models/recordmodel.h"

namespace relscope {

/// A release's advisories, module changes, downloads or images.
RecordTable releaseTable(const Changelog &changelog, ReleaseIndex index, Content content);
RecordTable diagnosticTable(const Changelog &changelog);

RecordTable securityTable(const Comparison &comparison);
RecordTable dependencyTable(const Comparison &comparison);

} // namespace relscope
