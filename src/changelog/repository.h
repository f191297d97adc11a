#pragma once

#include <QString>

namespace relscope {

/// The software that hosts a repository. Gitea stands for Forgejo too.
enum class ForgeKind : quint8 { GitHub, GitLab, Gitea };

/// Where a project's pull requests and authors are.
struct Repository {
    /// Such as "https://github.com/owner/name"; empty when unknown.
    QString address;
    ForgeKind forge = ForgeKind::GitHub;

    /// "owner/name", or a longer path where groups nest.
    QString path() const { return address.section(u'/', 3); }
};

} // namespace relscope
