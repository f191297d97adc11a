#pragma once

#include "changelog/changelog.h"

namespace relscope {

/// One row of two aligned sequences. -1 is a filler: that side has nothing here.
struct AlignedRow {
    enum class State : quint8 { Equal, Changed, Removed, Added };

    int left = -1;
    int right = -1;
    State state = State::Equal;

    bool operator==(const AlignedRow &) const = default;
};

/// Aligns equal items. Between them, what was removed comes before what was added.
QList<AlignedRow> alignEqual(const QStringList &left, const QStringList &right);

/// The same, but a removed line and an added one that resemble each other share a row.
QList<AlignedRow> alignLines(const QStringList &left, const QStringList &right);

struct WordChanges {
    QList<TextRange> left;
    QList<TextRange> right;
};

WordChanges changedWords(const QString &left, const QString &right);

/// The source text of a release, and where each line stands in its file.
struct ReleaseText {
    QStringList lines;
    QList<SourceSpan> places;
};

ReleaseText releaseTextOf(const Changelog &changelog, ReleaseIndex index, bool withDownloads = true);

/// The source text of one release against another's, in the form that patch(1) reads. Empty when equal.
QString unifiedDiff(const Changelog &changelog, ReleaseIndex left, ReleaseIndex right);

} // namespace relscope
