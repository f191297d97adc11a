#pragma once

#include "extract/catalog.h"
#include "present/richtext.h"

namespace relscope {

/// Shows a note in the window: its anchors are live, and each of its subjects links to its trace.
RichText richTextFor(const Catalog &catalog, NoteIndex note);
/// Where the words that suggest a break stand in a note as it is shown.
QList<TextRange> evidenceIn(const StyledText &shown, const Catalog &catalog, NoteIndex note);

} // namespace relscope
