#pragma once

#include "inventory/inventory.h"

namespace relscope {

/// Adds the uses in a file's bytes to an inventory: a text in any Unicode encoding, a gzip file or a tar archive such
/// as a packed chart. Returns why nothing was read instead.
std::optional<SkipReason> collectContents(const QByteArray &bytes, const Origin &origin, Inventory &inventory);

inline constexpr qsizetype sniffedBytes = 8192;
/// Whether a file that starts so is worth reading on.
bool isReadableStart(QByteArrayView head);

} // namespace relscope
