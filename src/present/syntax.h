#pragma once

#include "modules/syntax/highlighter.h"

namespace relscope {

// Each of these loads the highlighter if need be, which takes longer than the window may stall. All are safe in any
// thread. Where it cannot be loaded, code stays plain.

/// `language` is a name such as "yaml", or a file's name.
QList<SyntaxLine> highlightLines(const QStringList &lines, const QString &language);

/// The colour of a style as 0xAARRGGBB.
quint32 syntaxColor(int style, bool dark);

/// Style-sheet rules for the classes "s0", "s1"… that highlighted HTML uses.
QString syntaxStyleSheet(bool dark);

/// Whether the calls above would return at once.
bool isHighlighterReady();

} // namespace relscope
