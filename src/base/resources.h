#pragma once

#include <QString>

namespace relscope {

/// The text of a file that is built into the program; empty when there is none.
QByteArray resourceBytes(const QString &path);

} // namespace relscope
