#pragma once

#include "project/profile.h"

namespace relscope {

/// A note that moves one thing to a version: "Updated etcd to v3.6.4".
struct Bump {
    /// In lower case and without filler, so that "the default etcd server" and "etcd image" are both "etcd".
    QString thing;
    Version version;
    /// The note says little else, so a higher bump of the same thing replaces it.
    bool onlyBump = false;
    bool downgrade = false;
};

std::optional<Bump> findBump(QStringView text, const Profile &profile);

/// The name under which findBump() files a thing.
QString thingNamed(QStringView words, const Profile &profile);

} // namespace relscope
