#include "gui/tables/textcache.h"

#include "gui/core/theme.h"
#include "gui/tables/glyphline.h"

namespace relscope {

bool TextCache::Key::operator==(const Key &other) const
{
    const auto partsOf = [](const StyledText::Span &span) { return std::tie(span.range, span.style, span.url); };
    return form == other.form && content.text == other.content.text && font == other.font
        && textAndLink == other.textAndLink && extra == other.extra
        && std::ranges::equal(content.spans, other.content.spans, {}, partsOf, partsOf);
}

std::shared_ptr<const CellText> TextCache::laidOut(const StyledText &content, const QFont &font,
                                                   const QPalette &palette, const CellText::Formats &extra,
                                                   const Form &form)
{
    const Key key{content,
                  font,
                  {palette.color(QPalette::Active, QPalette::Text), palette.color(QPalette::Active, QPalette::Link)},
                  extra,
                  form};
    if (const auto *known = m_texts.object(key))
        return *known;
    const auto text = std::make_shared<CellText>(content, font, palette, extra);
    text->setParagraphGap(form.paragraphGap);
    form.wraps ? text->layOutWrapped(form.width, form.leading) : text->layOutLine(form.width, form.focus);
    // A layout costs as much as some dozen characters, however short its text is.
    constexpr qsizetype ofLayout = 50;
    m_texts.insert(key, new std::shared_ptr<const CellText>(text), ofLayout + content.text.size());
    return text;
}

std::shared_ptr<const LaidOutText> TextCache::line(const StyledText &content, const QFont &font,
                                                   const QPalette &palette, int width, const QList<TextRange> &matches)
{
    width = std::max(width, 1);
    if (auto simple = GlyphLine::of(content, font, palette, matches, width, *m_glyphs))
        return simple;
    return laidOut(content, font, palette, CellText::formatted(matches, matchFormat(palette)),
                   {.width = width, .focus = matches.value(0)});
}

} // namespace relscope
