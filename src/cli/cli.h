#pragma once

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/console.h"

namespace relscope {

/// Runs every command line that does not open the window.
ExitCode runCommandLine(const Arguments &arguments, const Console &console);

} // namespace relscope
