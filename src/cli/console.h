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
    void warn(const Message &message) const;
};

} // namespace relscope
