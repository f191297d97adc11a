#pragma once

#include "parse/notebuilder.h"

namespace relscope {

/// The line in a paragraph at which a table of downloads or container images starts, if one does.
std::optional<int> findArtifactTable(const SourceLines &lines, const Block &paragraph);
/// Adds the rows of such a table to a release, and says which of the two it was.
Content readArtifactTable(const SourceLines &lines, int headerLine, int lastLine, const QString &group,
                          Release &release);

/// Reads "module: v1 → v2" below the heading "Changed", and "module: v1" below "Added" or "Removed".
std::optional<DependencyChange> readDependency(QByteArrayView itemLine, const QString &heading);

} // namespace relscope
