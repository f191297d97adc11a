#pragma once

#include "base/result.h"
#include "query/query.h"
#include "sources/loader.h"

#include <QJsonObject>
#include <QMap>

namespace relscope {

/// The name in files, JSON and CSV: "todo", "done", "not_relevant" or "unreviewed".
QString reviewStateId(ReviewState state);
QString reviewStateLabel(ReviewState state);

/// What the user decided about a note, an advisory or a finding.
struct Mark {
    /// "note:" and a note's id, "cve:" and a CVE's, or "finding:" and a finding's.
    QString key;
    ReviewState state = ReviewState::Unreviewed;
    QString comment;
    /// What was marked, to find it again and to show when it is gone.
    QString text;
    QString release;
    QList<int> pulls;

    bool isBlank() const { return state == ReviewState::Unreviewed && comment.isEmpty(); }
    bool operator==(const Mark &) const = default;
};

/// The stored format is described in docs/review.md.
struct Review {
    Source source;
    QString from;
    QString to;
    /// A query: what does not match it is set aside.
    QString filter;
    /// The user's files that are checked.
    QStringList affecting;
    QMap<QString, Mark> marks;
    /// Fields that this version does not know, kept for whoever wrote them.
    QJsonObject extras;

    bool operator==(const Review &) const = default;
};

/// Paths are written relative to `folder` where they lie near it, so that a checkout can move.
QByteArray serializeReview(const Review &review, const QString &folder);
Result<Review> parseReview(const QByteArray &bytes, const QString &folder);

/// Joins two reviews that grew from `base`. Where both changed a mark, ours stands and theirs goes into its comment.
Review mergeReviews(const Review &base, const Review &ours, const Review &theirs);

} // namespace relscope
