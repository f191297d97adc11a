#pragma once

#include <QNetworkProxy>

#include <optional>

namespace relscope {

/// The proxy that curl would use for an address. Nothing when no variable names one, which leaves it to the system.
std::optional<QNetworkProxy> proxyFor(const QUrl &url);

} // namespace relscope
