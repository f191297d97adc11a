#pragma once

#include "compare/dependencies.h"
#include "extract/catalog.h"

namespace relscope {

/// The versions, at both ends, of the components that operators ask about: Go, and those of the profile.
/// They are read from bump notes and "External Dependencies" sections, so an end can be "not stated".
/// Components that no release in the range speaks of are left out.
QList<DependencyDelta> compareComponents(const Catalog &catalog, const ReleaseSet &from, const ReleaseSet &to);

} // namespace relscope
