#pragma once

#include "report/textwriter.h"

#include <QIODevice>

namespace relscope {

/// Where a command writes. Tests pass buffers.
struct Console {
    QIODevice &out;
    QIODevice &err;
    TextStyle style;

    void warn(const QString &message) const;
};

// All that depends on the platform is here.

/// Where a window needs a display server: whether none is named.
bool displayIsMissing();
/// Colour and width for standard output.
TextStyle terminalStyle();

} // namespace relscope
