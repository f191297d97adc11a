#pragma once

#include "sources/forge/services.h"

namespace relscope {

/// What a remote source names on a forge.
struct ForgePlace {
    Service service;
    /// "owner/name", or a longer path where groups nest.
    QString repository;
    /// A ref and a path within it, as an address has them: nothing in it tells where the one ends. Empty for the root
    /// of the default branch.
    QString refAndPath;
    /// A folder of the default branch.
    QString folder;
    bool onlyReleases = false;

    Repository asRepository() const { return {service.web + u'/' + repository, service.forge}; }
};

/// Nothing for the address of a plain file, and for a name such as "github:" that is not followed by a repository.
std::optional<ForgePlace> forgePlaceOf(const QString &location);

/// Whether it starts with "github:", "gitlab:" or "gitea:".
bool hasForgePrefix(const QString &location);

} // namespace relscope
