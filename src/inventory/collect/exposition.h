#pragma once

#include "inventory/collect/uselog.h"

namespace relscope {

/// Whether a text is what a server answers at /metrics, or some lines of it.
bool isExposition(QByteArrayView text);
/// Logs the deprecated APIs that were requested and the gates that differ from their default. The other metrics are
/// only offered, not used.
void logExposition(QByteArrayView text, UseLog &log);

} // namespace relscope
