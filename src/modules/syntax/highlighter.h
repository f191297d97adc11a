#pragma once

#include "base/text.h"

#include <QStringList>

namespace relscope {

/// A highlighted stretch of a line. It names a style and no colour, so it serves light and dark alike.
struct SyntaxSpan {
    TextRange range;
    /// Below Highlighter::styleCount.
    int style = 0;
    bool bold = false;
    bool italic = false;
};

using SyntaxLine = QList<SyntaxSpan>;

/// Safe in any thread.
class Highlighter
{
public:
    static constexpr int styleCount = 30;

    Highlighter() = default;
    virtual ~Highlighter() = default;
    Q_DISABLE_COPY_MOVE(Highlighter)

    /// `language` is a name such as "yaml", or a file's name.
    virtual QList<SyntaxLine> highlight(const QStringList &lines, const QString &language) const = 0;
    /// As 0xAARRGGBB.
    virtual quint32 colorOf(int style, bool dark) const = 0;
};

} // namespace relscope
