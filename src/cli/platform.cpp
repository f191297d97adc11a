#include "cli/platform.h"

#include <algorithm>
#include <array>

#ifdef Q_OS_UNIX
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace relscope {

bool displayIsMissing()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

TextStyle terminalStyle()
{
#ifdef Q_OS_UNIX
    constexpr int widest = 120;
    constexpr int usual = 80;
    if (winsize size{}; isatty(STDOUT_FILENO) != 0 && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0)
        return {qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb",
                size.ws_col > 0 ? std::min<int>(size.ws_col, widest) : usual};
#endif
    return {};
}

} // namespace relscope
