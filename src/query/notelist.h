#pragma once

#include "query/query.h"

namespace relscope {

enum class NoteOrder : quint8 { Source, Urgency, Release, Kind, Component, Text, Pull, Author, Sig };
enum class Grouping : quint8 { None, Urgency, Kind, Sig, Component, Release };

/// How soon a note needs the reader's attention.
enum class Urgency : quint8 { Action, MayBreak, WorthALook, KnownIssue, Security, Deprecation, Rest };

Urgency urgencyOf(const Catalog &catalog, NoteIndex index);

struct NoteGroup {
    /// The SIG or the component that its notes share, where they are grouped by that.
    QString name;
    QList<NoteIndex> notes;
};

struct FacetCount {
    QString value;
    int count = 0;
};

QList<NoteIndex> allNotes(const Changelog &changelog);

QList<NoteIndex> filterNotes(const Catalog &catalog, const QList<NoteIndex> &notes, const Query &query);
void sortNotes(const Catalog &catalog, QList<NoteIndex> &notes, NoteOrder order, bool descending = false);
/// Keeps the order within each group. A note of several SIGs stands under each.
QList<NoteGroup> groupNotes(const Catalog &catalog, const QList<NoteIndex> &notes, Grouping grouping);

/// How many of the notes each value of a field would leave, given the rest of the query.
QList<FacetCount> countFacet(const Catalog &catalog, const QList<NoteIndex> &notes, const Query &query, Field field);

} // namespace relscope
