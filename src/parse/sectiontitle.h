#pragma once

#include "parse/classify.h"
#include "parse/sourcelines.h"

namespace relscope {

/// What the title of a section says, wherever it stands.
struct TitleMeaning {
    HeadingTraits traits;
    QString since;
    bool artifacts = false;
    bool wrapper = false;
};

/// "Major Changes" are breaking changes in the files that changesets writes, and highlights in all others.
bool isWrittenByChangesets(const QByteArray &markdown);

TitleMeaning meaningOfTitle(const QString &title, const Profile &profile, bool isChangesets);

/// The plain text of a heading's line, without its badges.
QString titleOfHeading(const SourceLines &lines, int number);

/// GitHub's rule for a heading's fragment.
QString slugOf(const QString &title);

} // namespace relscope
