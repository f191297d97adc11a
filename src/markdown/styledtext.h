#pragma once

#include "base/text.h"

namespace relscope {

class MarkdownTree;

/// Plain text, with the places that Markdown had marked up.
struct StyledText {
    enum class Style : quint8 { Code, Strong, Emphasis, Link };
    struct Span {
        TextRange range;
        Style style = Style::Code;
        QString url;
    };

    QString text;
    QList<Span> spans;

    static StyledText link(const QString &label, const QString &url);
    void append(const StyledText &other);
};

/// Paragraphs, list items and code lines each get a line; lines that were only wrapped are joined.
StyledText flatten(const MarkdownTree &tree, bool withBullets = false);

/// The same text as flatten() gives, without building a tree where the Markdown is simple.
QString plainText(QStringView markdown);

} // namespace relscope
