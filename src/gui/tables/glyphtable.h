#pragma once

#include <QFontMetricsF>
#include <QRawFont>

#include <array>
#include <memory>

namespace relscope {

/// A font's glyphs for printable ASCII and the ellipsis, and the room that each takes before each other.
class GlyphTable
{
public:
    explicit GlyphTable(const QFont &font);

    static bool holds(QChar c) { return (c >= u' ' && c <= u'~') || c == u'…'; }

    const QFont &font() const { return m_font; }
    const QRawFont &rawFont() const { return m_rawFont; }
    /// False for a font that would borrow some of them from another.
    bool isComplete() const { return m_isComplete; }
    qreal ascent() const { return m_ascent; }
    qreal height() const { return m_height; }
    int averageWidth() const { return m_averageWidth; }
    quint32 glyph(QChar c) const { return m_glyphs.at(slotOf(c)); }
    /// With the kerning before `next`, which is null at the end of a run.
    qreal advance(QChar c, QChar next = {}) const;

private:
    static constexpr size_t count = 96;
    static size_t slotOf(QChar c) { return c == u'…' ? count - 1 : size_t(c.unicode() - u' '); }

    QFont m_font;
    QRawFont m_rawFont;
    QFontMetricsF m_metrics;
    qreal m_ascent;
    qreal m_height;
    int m_averageWidth;
    bool m_isComplete = false;
    std::array<quint32, count> m_glyphs{};
    /// Measured when first asked for, and 0 until then. The last of each row is for the character by itself.
    mutable std::array<std::array<float, count + 1>, count> m_advances{};
};

/// The tables of the fonts that were used lately.
class GlyphTables
{
public:
    /// One for all views, which goes with the last of them, since no font may outlive the application.
    static std::shared_ptr<GlyphTables> shared();

    std::shared_ptr<const GlyphTable> of(const QFont &font);

private:
    QList<std::shared_ptr<const GlyphTable>> m_tables;
};

} // namespace relscope
