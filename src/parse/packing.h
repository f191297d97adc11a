#pragma once

#include "parse/draft.h"

namespace relscope {

/// Moves the texts of a file's notes into blocks that they share. Scattered among short-lived strings, they would keep
/// twice their size from going back to the system after a few reloads.
void packNotes(ParsedFile &file);

} // namespace relscope
