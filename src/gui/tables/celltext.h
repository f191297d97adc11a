#pragma once

#include "gui/tables/laidouttext.h"
#include "markdown/styledtext.h"

#include <QPalette>
#include <QTextLayout>

namespace relscope {

/// Text in any script, on one line or on several.
class CellText : public LaidOutText
{
public:
    using Formats = QList<QTextLayout::FormatRange>;

    /// `extra` is drawn over the text's own styles.
    CellText(const StyledText &content, const QFont &font, const QPalette &palette, const Formats &extra = {});

    /// One line, with an ellipsis for what does not fit. It is shifted, if need be, to show `focus`.
    void layOutLine(int width, TextRange focus = {});
    /// `leading` is room between the lines, in pixels.
    void layOutWrapped(int width, int leading = 0);

    QSizeF size() const override { return m_size; }
    bool isCut() const override { return m_cut; }
    /// For the layouts that follow.
    void setParagraphGap(int gap) { m_paragraphGap = gap; }
    void draw(QPainter *painter, QPointF topLeft, const QColor &color) const override;
    QString linkAt(QPointF position) const override;

    static Formats formatted(const QList<TextRange> &ranges, const QTextCharFormat &format);

private:
    bool opensParagraph(int position) const;
    void layOut(const QString &text, int shift, qreal width, QTextOption::WrapMode wrap, int leading = 0);

    StyledText m_content;
    Formats m_formats;
    QTextLayout m_layout;
    /// How far the shown text's positions are behind the content's.
    int m_shift = 0;
    int m_paragraphGap = 0;
    QSizeF m_size;
    bool m_cut = false;
};

} // namespace relscope
