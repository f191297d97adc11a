#pragma once

#include "changelog/release.h"

namespace relscope {

/// A date as written. "03/04/2024" has two readings until the file's other dates settle the order.
struct WrittenDate {
    QDate dayFirst;
    QDate monthFirst;
    /// Written with digits alone, the year last.
    bool numeric = false;

    bool isNull() const { return !dayFirst.isValid() && !monthFirst.isValid(); }
};

WrittenDate findDate(const QString &text);

ReleaseStatus statusIn(const QString &text);

struct ReleaseHeading {
    Version version;
    /// A heading can name several packages, or two releases as in "0.9.0 and 0.9.1".
    QList<Version> others;
    WrittenDate date;
    ReleaseStatus status = ReleaseStatus::Released;
    /// A word stands before the version, as in "Widget 1.2.0". So it does in "Requires Go 1.22.0".
    bool named = false;
    /// The second of two numbers for one release, as in "v1.2.0/v0.96.0".
    std::optional<Version> alias;
    bool flaggedPrerelease = false;
};

/// The release that a heading's plain text opens, if it opens one.
std::optional<ReleaseHeading> readReleaseHeading(const QString &title);

/// Reads a line such as "Released 2024-03-01" or "Unreleased" below the heading. False when it is no such line.
bool readDateLine(const QString &text, ReleaseHeading &heading);

} // namespace relscope
