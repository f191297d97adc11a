#pragma once

#include "base/result.h"
#include "changelog/changelog.h"

namespace relscope {

struct FoundVersion {
    ReleaseIndex release = 0;
    /// Says how the text was understood, when it is not simply the release's name.
    Message remark;
};

/// Finds the release that a user means by "1.30.3", "v1.30.3-eks-a737599", "1.30", "latest" or the output
/// of "kubectl version". The failure names the nearest known releases.
Result<FoundVersion> lookUpVersion(const Changelog &changelog, const QString &untrimmed);

} // namespace relscope
