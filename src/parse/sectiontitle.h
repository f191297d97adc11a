#pragma once

#include "parse/classify.h"

namespace relscope {

/// What the title of a section says, wherever it stands.
struct TitleMeaning {
    HeadingTraits traits;
    QString since;
    bool artifacts = false;
    bool wrapper = false;
};

TitleMeaning meaningOfTitle(const QString &title, const Profile &profile);

/// GitHub's rule for a heading's fragment.
QString slugOf(const QString &title);

} // namespace relscope
