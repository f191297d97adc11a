#pragma once

#include "compare/comparison.h"
#include "compare/offers.h"
#include "compare/textdiff.h"
#include "markdown/styledtext.h"
#include "present/syntax.h"
#include "query/query.h"

namespace relscope {

struct DiffSide {
    StyledText content;
    SyntaxLine syntax;
    /// The words that the other side does not have.
    QList<TextRange> changed;
    std::optional<NoteIndex> note;
    SourceSpan source;
};

struct DiffRow {
    AlignedRow::State state = AlignedRow::State::Equal;
    /// Left and right. A side without content is a filler.
    std::array<std::optional<DiffSide>, 2> sides;
    /// Set for the row that starts a section, which has no sides.
    QString heading;
    /// For an offer: what the detail pane says about it.
    QString markdown;

    bool isDifference() const { return state != AlignedRow::State::Equal; }
};

enum class DiffMode : quint8 { Histories, Notes, SplitSource, UnifiedSource, Offers };

inline bool showsNotes(DiffMode mode)
{
    return mode == DiffMode::Histories || mode == DiffMode::Notes;
}

inline bool showsSource(DiffMode mode)
{
    return mode == DiffMode::SplitSource || mode == DiffMode::UnifiedSource;
}

/// The rows of the notes or of the source, ready to paint. Slow enough for a worker. The query narrows only notes.
QList<DiffRow> diffRows(const Comparison &comparison, DiffMode mode, const Query &query, bool withDownloads);
QList<DiffRow> offerRows(const Catalog &catalog, const Offers &offers);

} // namespace relscope
