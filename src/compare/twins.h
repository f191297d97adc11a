#pragma once

#include "extract/catalog.h"

namespace relscope {

/// Strongest first.
enum class TwinBasis : quint8 { SamePull, SameText, Reworded };

/// The name in JSON, such as "same-pull".
QString twinBasisId(TwinBasis basis);

/// One change, with every note that words it: the main one first, then its copies in pre-releases.
using Wordings = QList<NoteIndex>;

struct TwinPair {
    /// Positions in the two lists that were matched.
    int first = 0;
    int second = 0;
    TwinBasis basis = TwinBasis::SamePull;
    /// What the match rests on.
    Message evidence;
};

/// Finds the changes that two branches share. A change with an exact twin gets no reworded one.
QList<TwinPair> matchTwins(const Catalog &catalog, const QList<Wordings> &first, const QList<Wordings> &second);

/// The share of the shorter note's words that the other has too, from 0 to 1.
double overlap(const Catalog &catalog, NoteIndex a, NoteIndex b);

Message samePullEvidence(const Note &note);

} // namespace relscope
