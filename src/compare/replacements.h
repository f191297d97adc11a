#pragma once

#include "compare/factchanges.h"

namespace relscope {

/// What to use in a line instead of something that goes: the best version of an API that the line serves, or else what
/// the facts or the notes propose. Empty when the facts say that the line lacks what is proposed.
QString replacementIn(const Facts &facts, const Line &line, const Subject &going,
                      const std::optional<FactChange> &change);

} // namespace relscope
