#pragma once

#include "report/textwriter.h"

namespace relscope {

// All that depends on the platform is here.

/// Where a window needs a display server: whether none is named.
bool displayIsMissing();
/// Colour and width for standard output.
TextStyle terminalStyle();

} // namespace relscope
