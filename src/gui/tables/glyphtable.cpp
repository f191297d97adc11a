#include "gui/tables/glyphtable.h"

#include <QFontMetrics>

#include <cmath>

namespace relscope {

GlyphTable::GlyphTable(const QFont &font)
    : m_font(font)
    , m_rawFont(QRawFont::fromFont(font))
    , m_metrics(font)
    , m_ascent(m_metrics.ascent())
    , m_height(std::ceil(m_metrics.height()))
    , m_averageWidth(std::max(QFontMetrics(font).averageCharWidth(), 1))
{
    std::array<QChar, count> characters;
    for (char16_t c = u' '; c <= u'~'; ++c)
        characters.at(slotOf(c)) = c;
    characters.back() = u'…';
    int found = int(count);
    m_isComplete = m_rawFont.isValid()
        && m_rawFont.glyphIndexesForChars(characters.data(), found, m_glyphs.data(), &found)
        && std::ranges::count(m_glyphs, 0U) == 0;
}

qreal GlyphTable::advance(QChar c, QChar next) const
{
    float &known = m_advances.at(slotOf(c)).at(next.isNull() ? count : slotOf(next));
    if (known == 0) {
        const auto widthOf = [this](std::initializer_list<QChar> text) {
            return m_metrics.horizontalAdvance(QString(text.begin(), std::ssize(text)));
        };
        known = float(next.isNull() ? widthOf({c}) : widthOf({c, next}) - advance(next));
    }
    return known;
}

std::shared_ptr<GlyphTables> GlyphTables::shared()
{
    static std::weak_ptr<GlyphTables> current;
    std::shared_ptr<GlyphTables> tables = current.lock();
    if (!tables)
        current = tables = std::make_shared<GlyphTables>();
    return tables;
}

std::shared_ptr<const GlyphTable> GlyphTables::of(const QFont &font)
{
    const auto known = std::ranges::find(std::as_const(m_tables), font, &GlyphTable::font);
    if (known != m_tables.cend())
        return *known;
    // Each step of the zoom brings fonts of its own.
    if (constexpr qsizetype most = 24; m_tables.size() == most)
        m_tables.removeFirst();
    return m_tables.emplace_back(std::make_shared<const GlyphTable>(font));
}

} // namespace relscope
