#pragma once

#include "review/reviewformat.h"

namespace relscope {

/// A review's place on disk. It knows what it last read or wrote there, and never overwrites anything else.
class ReviewFile
{
public:
    ReviewFile() = default;
    /// `known` is what the file is believed to hold; null when it should not exist yet.
    explicit ReviewFile(const QString &path, QByteArray known = {});

    /// By its name, or else by its content.
    static bool isReview(const QString &path);
    /// By its content, even if that is damaged.
    static bool holdsReview(const QString &path);

    const QString &path() const { return m_path; }

    Result<Review> read();
    bool changedOnDisk() const;
    /// Atomic. Fails when someone else has changed the file.
    Status save(const Review &review);
    /// Takes in what someone else changed, so that save() may go ahead.
    Result<Review> merge(const Review &ours);

private:
    QString m_path;
    QByteArray m_known;
};

} // namespace relscope
