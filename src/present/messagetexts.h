#pragma once

#include "base/messagecode.h"

namespace relscope {

/// The English text of a message, which is also the key of its translations. Null for the codes that only join.
const char *sourceTextOf(Code code);

} // namespace relscope
