#pragma once

#include "compare/history.h"
#include "review/mark.h"
#include "sources/loader.h"

namespace relscope {

/// One project's part of a review.
struct ProjectReview {
    Source source;
    QString from;
    QString to;
    /// A query: what does not match it is set aside.
    QString filter;
    Marks marks;
    std::optional<Lineage> lineage;
    /// The address of the project's repository, by which the review knows its project wherever the source lies.
    QString about;
    QJsonObject extras;
    /// MarkIndex::fingerprintOf() each item that there was to review at the last save. Nothing before the first.
    std::optional<QStringList> seen;

    bool operator==(const ProjectReview &) const = default;
};

/// What a report says of a review on its first page.
struct ReviewDetails {
    QString title;
    QString cluster;
    QString reviewer;

    bool operator==(const ReviewDetails &) const = default;
};

/// The stored format is described in docs/review.md.
struct Review {
    /// A review that was read has at least one.
    QList<ProjectReview> projects;
    /// The user's files that are checked.
    QStringList affecting;
    /// Patterns as in .gitignore, for files that are not checked.
    QStringList exclude;
    /// The kubectl context of the cluster that was checked. It is never read unasked.
    QString context;
    /// Setup::text(). While it is empty, no set-up sets anything aside.
    QString setup;
    /// Fields that this version does not know, kept for whoever wrote them.
    QJsonObject extras;
    ReviewDetails details;

    /// Whether it holds anything that the user would miss.
    bool hasWork() const;
    bool operator==(const Review &) const = default;
};

/// Joins two reviews that grew from `base`. Where both changed a mark, ours stands and theirs is kept beside it.
Review mergeReviews(const Review &base, const Review &ours, const Review &theirs);

/// Takes the marks that are equal out of two states of one review. mergeReviews() needs no more to redo the change.
void keepChangedMarks(Review &before, Review &after);

/// The review with other files to check. Marks stay with their files; they follow only a folder that has moved, which
/// is one that is gone and whose name is among `paths`.
Review withFilesAt(Review review, const QStringList &paths);

} // namespace relscope
