#pragma once

#include "parse/draft.h"

namespace relscope {

/// Adds a second account of a release to the first.
void absorb(ReleaseDraft &draft, ReleaseDraft repeat);

/// The same, but with only the notes that the first lacks.
void supplement(ReleaseDraft &draft, ReleaseDraft extra);

} // namespace relscope
