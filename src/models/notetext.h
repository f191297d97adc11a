#pragma once

#include "extract/catalog.h"
#include "present/richtext.h"

namespace relscope {

/// Shows a note in the window: its anchors are live, and each of its subjects links to its trace.
RichText richTextFor(const Catalog &catalog, NoteIndex note);

} // namespace relscope
