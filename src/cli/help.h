#pragma once

#include "cli/commands.h"

namespace relscope {

/// A command's help; for the window's, the overview of all commands.
QString helpText(const Command &command);

} // namespace relscope
