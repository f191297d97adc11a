#pragma once

#include <QString>

namespace relscope {

/// The address of the repository that a changelog belongs to, judged by its links. Empty when they do not tell.
QString mostLinkedRepository(QByteArrayView text);

} // namespace relscope
