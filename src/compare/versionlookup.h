#pragma once

#include "base/result.h"
#include "compare/history.h"

namespace relscope {

struct FoundVersion {
    ReleaseIndex release = 0;
    /// Says how the text was understood, when it is not simply the release's name.
    Message remark;
    /// The version that was asked for, where the source lacks it and `release` stands in for it.
    std::optional<Version> missing;
};

/// Finds the release that a user means by "1.30.3", "v1.30.3-eks-a737599", "1.30", "latest" or the output
/// of "kubectl version". The failure names the nearest known releases.
Result<FoundVersion> lookUpVersion(const Changelog &changelog, const QString &untrimmed);

/// The same for the version that an upgrade starts from, which may be newer than the source. Starting from an older
/// release lists too much rather than too little, so the nearest one stands in.
Result<FoundVersion> lookUpStart(const Changelog &changelog, const QString &text, Lineage lineage);

} // namespace relscope
