#pragma once

#include "compare/comparison.h"

namespace relscope {

/// What the reader of a comparison must know about its limits: gaps in the source, a downgrade and the like.
Messages warningsFor(const Comparison &comparison);

} // namespace relscope
