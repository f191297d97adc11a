#pragma once

#include "changelog/repository.h"

namespace relscope {

/// The repository that a changelog belongs to, judged by its links. It has no address when they do not tell.
/// `folder` is the name of the folder that the changelog lies in, which decides where the links are few.
Repository mostLinkedRepository(QByteArrayView text, const QString &folder = {});

} // namespace relscope
