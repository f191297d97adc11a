#pragma once

#include "changelog/repository.h"

#include <QUrl>
#include <optional>

namespace relscope {

/// One forge's server.
struct Service {
    ForgeKind forge = ForgeKind::GitHub;
    /// The base of its API, without a slash at the end.
    QString api;
    /// The base of its web pages.
    QString web;

    /// A GitHub server that is neither github.com nor a stand-in for it.
    bool isEnterprise() const { return forge == ForgeKind::GitHub && web != "https://github.com"_L1; }
};

/// The server that "github:", "gitlab:" or "gitea:" means.
Service usualService(ForgeKind forge);
/// The server whose pages have this address, by the settings or else by its host's name.
std::optional<Service> serviceOfPage(const QUrl &page);
/// A server of a known kind, with its API in the usual place.
Service serviceAt(ForgeKind forge, const QUrl &page);

/// A repository by its web address, or by "owner/name" on GitHub.
Repository repositoryAt(const QString &address);

/// What a request to some address may carry.
struct Credentials {
    /// Nothing for an address that is no forge's API.
    std::optional<ForgeKind> forge;
    /// Where the user can put a token for it; empty where none would be sent.
    QString variable;
    QByteArray header;
    /// Empty without a token.
    QByteArray value;
};

/// A token goes only to the origin of the server that the settings name for it.
Credentials credentialsFor(const QUrl &url);

} // namespace relscope
