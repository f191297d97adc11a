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

/// Colour and width for standard output. All that depends on the platform's terminal is here.
TextStyle terminalStyle();

} // namespace relscope
