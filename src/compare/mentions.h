#pragma once

#include "compare/factchanges.h"

namespace relscope {

/// Finds, among some notes, those that speak of a fact.
class Mentions
{
public:
    Mentions(const Catalog &catalog, const QList<NoteIndex> &notes);

    /// Those that have its name as a word, or that a fact names as its source.
    QList<NoteIndex> of(const FactChange &change) const;

private:
    const Catalog &m_catalog;
    /// By every pull request that a fact has as its source.
    QHash<int, QList<NoteIndex>> m_byPull;
    /// By every name that the facts know, in lower case.
    QHash<QByteArray, QList<NoteIndex>> m_byWord;
    /// Those that the newest line still serves in some version.
    QSet<QStringView> m_lastingKinds;
};

/// Of some notes that name a thing, the one that tells of a step: a note of that line or, for something that goes, any
/// note that says so.
std::optional<NoteIndex> noteTelling(const Catalog &catalog, const FactChange &change, const FactState &step,
                                     const QList<NoteIndex> &notes);

/// Whether a note names kinds of an API version, and none of these.
bool speaksOfOtherKinds(const Catalog &catalog, NoteIndex index, const QString &apiVersion, const QStringList &kinds);

/// Whether a note's subject can be this fact. It may leave out a metric's prefix, a flag's program or an API's group.
bool mayMean(const Subject &subject, const Fact &fact);

} // namespace relscope
