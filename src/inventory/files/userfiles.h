#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "inventory/inventory.h"

namespace relscope {

/// The files of an invented user of the built-in sample.
inline const QString sampleFilesFolder = QStringLiteral(":/deploy");

/// Reads files, folders, pipes, "-" for standard input, and snapshots. It only reads. After a cancellation the result
/// is incomplete and must be dropped.
Result<Inventory> readUserFiles(const QStringList &paths, const QStringList &exclusions = {},
                                const Progress &progress = {});

} // namespace relscope
