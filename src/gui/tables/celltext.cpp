#include "gui/tables/celltext.h"

#include "gui/core/theme.h"

#include <QPainter>

namespace relscope {

CellText::CellText(const StyledText &content, const QFont &font, const QPalette &palette, const Formats &extra)
    : m_content(content)
{
    m_layout.setFont(font);
    m_layout.setCacheEnabled(true);
    for (const StyledText::Span &span : content.spans) {
        QTextCharFormat format;
        switch (span.style) {
        case StyledText::Style::Code:
            format.setFontFamilies(codeFont(font).families());
            format.setFontPointSize(codeFont(font).pointSizeF());
            break;
        case StyledText::Style::Strong:
            format.setFontWeight(QFont::Bold);
            format.setForeground(palette.brush(QPalette::Active, QPalette::Text));
            break;
        case StyledText::Style::Emphasis:
            format.setFontItalic(true);
            break;
        case StyledText::Style::Link:
            format.setForeground(palette.brush(QPalette::Active, QPalette::Link));
            break;
        }
        m_formats.append({span.range.start, span.range.length, format});
    }
    m_formats += extra;
}

CellText::Formats CellText::formatted(const QList<TextRange> &ranges, const QTextCharFormat &format)
{
    Formats formats;
    for (const TextRange &range : ranges)
        formats.append({range.start, range.length, format});
    return formats;
}

/// The lines of a block of code, the items of a list and the rows of a table stay close together.
bool CellText::opensParagraph(int position) const
{
    const QStringView text = m_content.text;
    if (position == 0 || position >= text.size() || text[position - 1] != u'\n')
        return false;
    const QStringView line = text.sliced(position).left(text.indexOf(u'\n', position) - position);
    const auto holdsBreak = [position](const StyledText::Span &span) {
        return span.range.start < position && position < span.range.end();
    };
    return !line.trimmed().startsWith(u'•') && !line.contains(u" | ")
        && std::ranges::none_of(m_content.spans, holdsBreak);
}

void CellText::layOut(const QString &text, int shift, qreal width, QTextOption::WrapMode wrap, int leading)
{
    Formats visible;
    for (const QTextLayout::FormatRange &range : std::as_const(m_formats)) {
        const int start = std::max(range.start - shift, 0);
        const int end = std::min(range.start + range.length - shift, int(text.size()));
        if (start < end)
            visible.append({start, end - start, range.format});
    }
    QTextOption option;
    option.setWrapMode(wrap);
    option.setTabStopDistance(4 * QFontMetricsF(m_layout.font()).horizontalAdvance(u' '));
    m_shift = shift;
    m_layout.setText(text);
    m_layout.setTextOption(option);
    m_layout.setFormats(visible);

    // Lines stand at the font's own pitch, so that a code span does not move its neighbours.
    const QFontMetricsF metrics(m_layout.font());
    m_size = {0, 0};
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(width);
        m_size.rheight() += line.lineNumber() > 0 ? leading : 0;
        m_size.rheight() += m_paragraphGap > 0 && opensParagraph(line.textStart()) ? m_paragraphGap : 0;
        line.setPosition({0, m_size.height() + metrics.ascent() - line.ascent()});
        m_size = {std::max(m_size.width(), line.naturalTextWidth()), m_size.height() + std::ceil(metrics.height())};
    }
    m_layout.endLayout();
}

void CellText::layOutLine(int width, TextRange focus)
{
    const QFontMetrics metrics(m_layout.font());
    const int fitting = width / std::max(metrics.averageCharWidth(), 1);
    auto [text, shift, lacksStart] = LinePart::of(m_content.text, fitting, focus);
    layOut(text, shift, width, QTextOption::NoWrap);
    m_cut = lacksStart || m_size.width() > width;
    if (m_size.width() > width) {
        text.truncate(
            m_layout.lineAt(0).xToCursor(width - metrics.horizontalAdvance(u'…'), QTextLine::CursorOnCharacter));
        layOut(text + u'…', shift, width, QTextOption::NoWrap);
    }
}

void CellText::layOutWrapped(int width, int leading)
{
    constexpr qsizetype longest = 20000;
    m_cut = m_content.text.size() > longest;
    QString text = m_content.text.left(longest).replace(u'\n', QChar::LineSeparator);
    layOut(m_cut ? text + u'…' : text, 0, width, QTextOption::WrapAtWordBoundaryOrAnywhere, leading);
}

void CellText::draw(QPainter *painter, QPointF topLeft, const QColor &color) const
{
    painter->setPen(color);
    m_layout.draw(painter, topLeft);
}

QString CellText::linkAt(QPointF position) const
{
    for (int i = 0; i < m_layout.lineCount(); ++i) {
        const QTextLine line = m_layout.lineAt(i);
        if (!line.naturalTextRect().contains(position))
            continue;
        const int character = line.xToCursor(position.x(), QTextLine::CursorOnCharacter) + m_shift;
        for (const StyledText::Span &span : m_content.spans) {
            if (!span.url.isEmpty() && span.range.start <= character && character < span.range.end())
                return span.url;
        }
    }
    return {};
}

} // namespace relscope
