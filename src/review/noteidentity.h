#pragma once

#include "review/mark.h"

namespace relscope {

/// A blank mark for a note: its key, its excerpt and its identity.
Mark blankMarkOf(const Catalog &catalog, NoteIndex note);

/// Whether a note says what the marked one said, apart from spacing, quotes, the first capital and the full stop.
bool hasSameText(const Mark &mark, const Catalog &catalog, NoteIndex note);
/// Equal for texts that hasSameText() may accept, and cheap.
QString openingOf(QStringView text);

/// Whether a note of the marked pull request is the marked note in other words. No word that carries meaning may be
/// exchanged for another, and it may not have gained a name, a number or a call to action.
bool isRewordingOf(const Mark &mark, const Catalog &catalog, NoteIndex note);

} // namespace relscope
