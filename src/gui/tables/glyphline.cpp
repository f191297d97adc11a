#include "gui/tables/glyphline.h"

#include "gui/core/theme.h"

#include <QPainter>

namespace relscope {

class GlyphLine::Builder
{
public:
    Builder(const StyledText &content, LinePart part, const QFont &font, GlyphTables &tables)
        : m_content(content)
        , m_part(std::move(part))
        , m_font(font)
        , m_tables(tables)
        , m_looks(size_t(m_part.text.size()))
    {
    }

    void applyStyles(const QList<TextRange> &matches)
    {
        for (const StyledText::Span &span : m_content.spans) {
            for (Look &look : looksOf(span.range)) {
                look.face |= faceOf(span.style);
                if (span.style == StyledText::Style::Link)
                    look.url = &span.url;
                if (span.style == StyledText::Style::Link || span.style == StyledText::Style::Strong)
                    look.ink = span.style == StyledText::Style::Link ? QPalette::Link : QPalette::Text;
            }
        }
        for (const TextRange &match : matches) {
            for (Look &look : looksOf(match))
                look.isMatch = true;
        }
    }

    /// Cuts the text to the width. False when what is left needs shaping.
    bool place(int width)
    {
        m_edges.reserve(m_looks.size() + 1);
        m_edges.push_back(0);
        for (size_t i = 0; i < m_looks.size() && m_edges.back() <= width; ++i) {
            const QChar c = m_part.text.at(qsizetype(i));
            const GlyphTable &table = tableOf(m_looks[i].face);
            if (!GlyphTable::holds(c) || !table.isComplete())
                return false;
            const bool goesOn = i + 1 < m_looks.size() && m_looks[i + 1] == m_looks[i];
            const QChar next = goesOn ? m_part.text.at(qsizetype(i) + 1) : QChar();
            m_edges.push_back(m_edges.back() + table.advance(c, GlyphTable::holds(next) ? next : QChar()));
        }
        m_lacksEnd = m_edges.back() > width;
        if (m_lacksEnd)
            endWithEllipsis(width);
        return true;
    }

    std::unique_ptr<GlyphLine> take(const QPalette &palette)
    {
        auto line = std::make_unique<GlyphLine>();
        line->m_isCut = m_lacksEnd || m_part.lacksStart;
        line->m_size = {m_edges.back(), tableOf(0).height()};
        for (size_t start = 0, end = 0; start + 1 < m_edges.size(); start = end) {
            while (end + 1 < m_edges.size() && m_looks[end] == m_looks[start])
                ++end;
            line->m_runs.push_back(runOf(start, end, palette));
        }
        return line;
    }

private:
    enum Face : quint8 { Code = 1, Bold = 2, Italic = 4, FaceCount = 8 };

    struct Look {
        const QString *url = nullptr;
        QPalette::ColorRole ink = QPalette::NoRole;
        uint face = 0;
        bool isMatch = false;

        bool operator==(const Look &) const = default;
    };

    static uint faceOf(StyledText::Style style)
    {
        using Style = StyledText::Style;
        return style == Style::Code    ? uint(Code)
            : style == Style::Strong   ? uint(Bold)
            : style == Style::Emphasis ? uint(Italic)
                                       : 0;
    }

    std::span<Look> looksOf(TextRange range)
    {
        const auto within = [this](int place) {
            return size_t(std::clamp(place - m_part.shift, 0, int(m_looks.size())));
        };
        return std::span(m_looks).subspan(within(range.start), within(range.end()) - within(range.start));
    }

    const GlyphTable &tableOf(uint face)
    {
        std::shared_ptr<const GlyphTable> &table = m_faces.at(face);
        if (!table) {
            QFont font = (face & Code) != 0 ? codeFont(m_font) : m_font;
            if ((face & Bold) != 0)
                font.setBold(true);
            if ((face & Italic) != 0)
                font.setItalic(true);
            table = m_tables.of(font);
        }
        return *table;
    }

    void endWithEllipsis(int width)
    {
        m_edges.pop_back();
        const auto ellipsisEnd = [this] {
            return m_edges.back() + tableOf(m_looks[m_edges.size() - 1].face).advance(u'…');
        };
        while (m_edges.size() > 1 && ellipsisEnd() > width)
            m_edges.pop_back();
        m_part.text[std::ssize(m_edges) - 1] = u'…';
        m_edges.push_back(ellipsisEnd());
    }

    Run runOf(size_t start, size_t end, const QPalette &palette)
    {
        const Look &look = m_looks[start];
        const GlyphTable &table = tableOf(look.face);
        // A code span stands on the baseline of its neighbours.
        const qreal baseline = tableOf(0).ascent();
        QList<quint32> glyphs;
        QList<QPointF> places;
        glyphs.reserve(qsizetype(end - start));
        places.reserve(qsizetype(end - start));
        for (size_t i = start; i < end; ++i) {
            if (const QChar c = m_part.text.at(qsizetype(i)); c != u' ') {
                glyphs.append(table.glyph(c));
                places.append({m_edges[i], baseline});
            }
        }
        Run run{.rect = {m_edges[start], 0, m_edges[end] - m_edges[start], tableOf(0).height()},
                .url = look.url ? *look.url : QString()};
        run.glyphs.setRawFont(table.rawFont());
        run.glyphs.setGlyphIndexes(glyphs);
        run.glyphs.setPositions(places);
        if (look.isMatch)
            run.background = matchTint(palette);
        if (look.isMatch || look.ink != QPalette::NoRole)
            run.ink = palette.color(QPalette::Active, look.isMatch ? QPalette::Text : look.ink);
        return run;
    }

    const StyledText &m_content;
    LinePart m_part;
    const QFont &m_font;
    GlyphTables &m_tables;
    std::array<std::shared_ptr<const GlyphTable>, FaceCount> m_faces;
    /// One for each character.
    std::vector<Look> m_looks;
    /// Where each character that is shown starts, and where the last one ends.
    std::vector<qreal> m_edges;
    bool m_lacksEnd = false;
};

std::unique_ptr<GlyphLine> GlyphLine::of(const StyledText &content, const QFont &font, const QPalette &palette,
                                         const QList<TextRange> &matches, int width, GlyphTables &tables)
{
    const int fitting = width / tables.of(font)->averageWidth();
    Builder builder(content, LinePart::of(content.text, fitting, matches.value(0)), font, tables);
    builder.applyStyles(matches);
    return builder.place(width) ? builder.take(palette) : nullptr;
}

void GlyphLine::draw(QPainter *painter, QPointF topLeft, const QColor &color) const
{
    for (const Run &run : m_runs) {
        if (run.background.isValid())
            painter->fillRect(run.rect.translated(topLeft).toRect(), run.background);
        painter->setPen(run.ink.isValid() ? run.ink : color);
        painter->drawGlyphRun(topLeft, run.glyphs);
    }
}

QString GlyphLine::linkAt(QPointF position) const
{
    const auto run = std::ranges::find_if(m_runs, [position](const Run &each) { return each.rect.contains(position); });
    return run == m_runs.end() ? QString() : run->url;
}

} // namespace relscope
