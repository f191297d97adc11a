#pragma once

#include "base/text.h"

#include <QStringList>

namespace relscope {

/// A highlighted stretch of a line. It names a style and no colour, so it serves light and dark alike.
struct SyntaxSpan {
    TextRange range;
    /// A KSyntaxHighlighting::Theme::TextStyle.
    int style = 0;
    bool bold = false;
    bool italic = false;
};

using SyntaxLine = QList<SyntaxSpan>;

/// Highlights with KSyntaxHighlighting. `language` is a name such as "yaml", or a file's name. Safe in any thread.
QList<SyntaxLine> highlightLines(const QStringList &lines, const QString &language);

/// The colour of a style as 0xAARRGGBB.
quint32 syntaxColor(int style, bool dark);

/// Style-sheet rules for the classes "s0", "s1"… that highlighted HTML uses.
QString syntaxStyleSheet(bool dark);

} // namespace relscope
