#pragma once

#include "gui/tables/celltext.h"
#include "gui/tables/glyphtable.h"

#include <QCache>

#include <memory>

namespace relscope {

/// Keeps the texts that a view has laid out lately, since a key or a mark changes few of those on screen.
class TextCache
{
public:
    /// How a CellText is to be laid out.
    struct Form {
        int width = 1;
        bool wraps = false;
        /// For one line.
        TextRange focus;
        /// For wrapped text.
        int leading = 0;
        int paragraphGap = 0;

        bool operator==(const Form &) const = default;
    };

    std::shared_ptr<const CellText> laidOut(const StyledText &content, const QFont &font, const QPalette &palette,
                                            const CellText::Formats &extra, const Form &form);
    /// With an ellipsis for what does not fit. `matches` are highlighted, and the first is kept in sight.
    std::shared_ptr<const LaidOutText> line(const StyledText &content, const QFont &font, const QPalette &palette,
                                            int width, const QList<TextRange> &matches = {});

private:
    struct Key {
        StyledText content;
        QFont font;
        /// All that a CellText takes from its palette.
        std::pair<QColor, QColor> textAndLink;
        CellText::Formats extra;
        Form form;

        bool operator==(const Key &other) const;
        friend size_t qHash(const Key &key, size_t seed) { return qHashMulti(seed, key.content.text, key.form.width); }
    };

    /// About one screen of a table, counted in characters.
    static constexpr qsizetype room = 16000;
    QCache<Key, std::shared_ptr<const CellText>> m_texts{room};
    std::shared_ptr<GlyphTables> m_glyphs = GlyphTables::shared();
};

} // namespace relscope
