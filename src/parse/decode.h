#pragma once

#include "base/result.h"

#include <QByteArray>

namespace relscope {

/// Turns a file's bytes into UTF-8 with LF line ends, or says why they are no changelog.
Result<QByteArray> decodeText(QByteArray bytes);

} // namespace relscope
