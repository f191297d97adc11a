#pragma once

#include <QString>

namespace relscope {

/// An address without its user name, its password and the parameters that may be tokens. Any other location is
/// returned as it is.
QString storableAddress(const QString &location);

} // namespace relscope
