#pragma once

#include "base/text.h"

namespace relscope {

/// The sentences and lines of a note's text. What lies far into a huge note is left out.
QList<TextRange> sentencesOf(QStringView text);

} // namespace relscope
