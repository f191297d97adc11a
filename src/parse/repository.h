#pragma once

#include "changelog/repository.h"

namespace relscope {

/// The repository that a changelog belongs to, judged by its links. It has no address when they do not tell.
Repository mostLinkedRepository(QByteArrayView text);

} // namespace relscope
