#pragma once

#include <QNetworkProxy>
#include <QSslConfiguration>
#include <optional>

namespace relscope {

/// The proxy that curl would use for an address. Nothing when no variable names one, which leaves it to the system.
std::optional<QNetworkProxy> proxyFor(const QUrl &url);

/// The system's authorities, and those in SSL_CERT_FILE and SSL_CERT_DIR.
QSslConfiguration trustedAuthorities();

} // namespace relscope
