#pragma once

#include "inventory/audit.h"
#include "review/review.h"

namespace relscope {

/// Ties the marks of a review to the notes of a comparison. A mark follows its note through a refresh, an edited
/// wording, the step from a pre-release to its final, and the step from a backport to its original.
class MarkIndex
{
public:
    MarkIndex() = default;
    MarkIndex(const Review &review, const Comparison &comparison);

    /// What a change of state or comment is to be stored as; blank when there is no mark yet.
    Mark of(const Catalog &catalog, NoteIndex note) const;
    Mark of(const CveOutcome &outcome) const;
    Mark of(const Finding &finding) const;
    /// The stored mark with the key of `blank`, or else `blank`.
    Mark current(const Mark &blank) const { return m_marks.value(blank.key, blank); }
    ReviewState stateOf(NoteIndex note) const;

    std::optional<NoteIndex> noteOf(const QString &key) const;
    const QMap<QString, Mark> &marks() const { return m_marks; }

private:
    void attach(const Comparison &comparison, const std::function<QList<const Mark *>(NoteIndex)> &candidatesFor);

    QMap<QString, Mark> m_marks;
    QHash<NoteIndex, QString> m_keys;
    QHash<QString, NoteIndex> m_notes;
};

using MarkIndexPtr = std::shared_ptr<const MarkIndex>;

} // namespace relscope
