#pragma once

#include "changelog/version.h"

namespace relscope {

/// The release that a file stands for: v1.30.0 for "release-notes-1.30.0.json", v3.1 for "v3-1.md", and for a page such
/// as "1.22/index.md" that of its folder.
std::optional<Version> versionInFileName(const QString &path);

/// What a guide, or a part of one, is about.
struct GuideStep {
    /// Where it says so.
    std::optional<Version> from;
    Version to;
    /// It says only where it starts, so `to` is a guess, and the next release after that line is meant.
    bool isOpenEnded = false;
};

/// For a name such as "2.14-3.0.md" or "v2-to-v3.md".
std::optional<GuideStep> stepInFileName(const QString &path);

/// 2.0.0 for a guide such as "migrating-to-v2.md".
std::optional<Version> majorInFileName(const QString &path);

/// A version as guides write it: 3.0.0 for "v3" and "3.x", and 3.1.0 for "3.1" and "3.1.x".
std::optional<Version> guideVersion(const QString &text);

/// "index.md" and the like, which take their meaning from their folder.
bool isIndexPage(const QString &fileName);

} // namespace relscope
