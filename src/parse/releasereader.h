#pragma once

#include "parse/dialects/dialect.h"
#include "parse/notebuilder.h"

namespace relscope {

/// Adds to `file` the releases that these top-level blocks describe, by the file's profile.
void readReleases(const SourceLines &lines, const QList<Block> &blocks, const Converted &converted, ParsedFile &file);

/// A client library's notes may link mostly to the project that it wraps, but its version numbers are its own.
template <typename Releases, typename VersionOf>
bool onlyQuotes(const Profile &profile, const Releases &releases, VersionOf versionOf)
{
    const auto isForeign = [&](const Version &version) {
        return version.isNumbered() && !profile.majorVersions.contains(version.line().majorNumber);
    };
    return !profile.name.isEmpty() && 2 * std::ranges::count_if(releases, isForeign, versionOf) > releases.size();
}

} // namespace relscope
