#pragma once

#include "gui/tables/glyphtable.h"
#include "gui/tables/laidouttext.h"
#include "markdown/styledtext.h"

#include <QGlyphRun>
#include <QPalette>

namespace relscope {

/// One line of ASCII, placed by a table of glyphs. It looks as a CellText does, but for ligatures, and takes no
/// shaping, which was half the work of painting a table.
class GlyphLine : public LaidOutText
{
public:
    /// Null for a text or a font that needs shaping. `matches` are highlighted, and the first is kept in sight.
    static std::unique_ptr<GlyphLine> of(const StyledText &content, const QFont &font, const QPalette &palette,
                                         const QList<TextRange> &matches, int width, GlyphTables &tables);

    QSizeF size() const override { return m_size; }
    bool isCut() const override { return m_isCut; }
    void draw(QPainter *painter, QPointF topLeft, const QColor &color) const override;
    QString linkAt(QPointF position) const override;

private:
    class Builder;

    /// Characters that look alike.
    struct Run {
        QGlyphRun glyphs;
        QRectF rect;
        /// Both are invalid where the run has none of its own.
        QColor ink;
        QColor background;
        QString url;
    };

    std::vector<Run> m_runs;
    QSizeF m_size;
    bool m_isCut = false;
};

} // namespace relscope
