#pragma once

#include "base/result.h"
#include "parse/releaseheading.h"

#include <QHash>

namespace relscope {

/// Another format, as the Markdown that the one reader takes.
struct Converted {
    QByteArray markdown;
    /// By line. When there are any, no other heading opens a release.
    QHash<int, ReleaseHeading> releases;
    Messages problems;
};

/// reStructuredText, a Debian changelog or GNU NEWS, line for line, so that positions still hold.
/// Nothing for Markdown.
std::optional<Converted> convertPlainText(const QString &fileName, const QByteArray &text);

/// The answer of GitHub's "list releases". Positions refer to the Markdown, which takes the file's place.
Result<Converted> convertGitHubReleases(const QByteArray &json);

/// An underlined release title that follows text without a blank line would join that text. Lines keep their numbers.
QByteArray withReleaseTitlesApart(const QByteArray &markdown);

} // namespace relscope
