#pragma once

#include "compare/comparison.h"
#include "review/mark.h"

namespace relscope {

/// Finds marked notes again among the changes of a comparison.
class NotePlacement
{
public:
    explicit NotePlacement(const Comparison &comparison);

    struct Placed {
        NoteIndex note = 0;
        /// It is the very note that was marked, and not another listing or wording of it.
        bool exact = false;
    };
    /// The main wordings of the changes that a note's mark belongs to. None in doubt.
    QList<Placed> placesOf(const Mark &mark);

private:
    std::optional<ReleaseIndex> releaseOf(const Mark &mark) const;
    QList<NoteIndex> originalsIn(ReleaseIndex release, const Mark &mark);
    std::optional<NoteIndex> changeHolding(NoteIndex note);
    std::optional<NoteIndex> rewordedInPlace(const Mark &mark);
    std::optional<NoteIndex> listedElsewhere(const Mark &mark);
    bool mayBeListedAgainIn(const Mark &mark, ReleaseIndex release) const;

    const Comparison &m_comparison;
    const Catalog &m_catalog;
    QHash<QString, ReleaseIndex> m_releases;
    // Each of these is built when the first mark needs it.
    QHash<ReleaseIndex, QMultiHash<QString, NoteIndex>> m_notesByOpening;
    std::optional<QMultiHash<QString, NoteIndex>> m_changesByOpening;
    std::optional<QMultiHash<NoteIndex, NoteIndex>> m_holders;
};

} // namespace relscope
