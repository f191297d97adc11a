#pragma once

#include "review/reviewfile.h"

#include <QLockFile>

namespace relscope {

/// Where one window keeps what it has not saved: a file of its own in the user's data folder. While the window lives it
/// holds a lock on that file, so no other window reads, changes or removes it.
class Draft
{
public:
    /// One that cannot be written.
    Draft() = default;
    /// For the review in the file `reviewPath` or, without one, for an unsaved review of `source`.
    Draft(const Source &source, const QString &reviewPath);

    struct Content {
        Review review;
        /// What the review's file held when the draft branched from it.
        Review base;
    };
    struct Found {
        std::optional<Content> content;
        /// More drafts that windows left behind. The next window gets the newest of them.
        int waiting = 0;
        bool openElsewhere = false;
        Messages problems;
    };
    /// Takes over the newest draft that a window left behind.
    Found resume();

    Status write(const Content &content);
    void remove();

private:
    bool isOurs(const QString &path) const;
    Content contentOf(Review stored) const;

    Source m_source;
    QString m_reviewPath;
    /// How the names of its files start.
    QString m_stem;
    ReviewFile m_file;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace relscope
