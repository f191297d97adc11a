#pragma once

#include "review/markindex.h"

namespace relscope {

/// A comparison with all that the user adds to it. The window shows one, and every report is made from one.
struct Plan {
    ComparisonPtr comparison;
    /// Null unless the user's files were checked.
    AuditPtr audit;
    MarkIndexPtr marks = std::make_shared<const MarkIndex>();
    /// The review's saved filter.
    Query filter;
    Query search;

    /// The filter and the search together, aware of the marks.
    Query query() const;
    /// What passes both, without what is superseded by another note that does.
    QList<NoteIndex> notes(ChangeStatus status) const;
    /// How many new notes the filter sets aside.
    int setAsideCount() const;
    /// Marks that belong to nothing in this plan. They are kept.
    QList<Mark> strayMarks() const;

    struct Tally {
        int reviewed = 0;
        int total = 0;
    };
    struct ReviewProgress {
        Tally actions;
        /// Notes that may break, findings and reopened CVEs.
        Tally others;
        int todo = 0;

        int unreviewed() const { return actions.total - actions.reviewed + others.total - others.reviewed; }
        /// "9 of 14 that need action are reviewed"
        QString text() const;
    };
    ReviewProgress progress() const;
};

Query withMarks(Query query, const MarkIndexPtr &marks);

} // namespace relscope
