#pragma once

#include "parse/notebuilder.h"

namespace relscope {

/// The line in a paragraph at which a table of downloads or container images starts, if one does.
std::optional<int> findArtifactTable(const SourceLines &lines, const Block &paragraph);
ArtifactTable artifactTableAt(const SourceLines &lines, int headerLine, int lastLine, const QString &group);
QList<Download> downloadsOf(const Release &release);
QList<Image> imagesOf(const Release &release);

/// Reads "module: v1 → v2" below the heading "Changed", and "module: v1" below "Added" or "Removed".
std::optional<DependencyChange> readDependency(QByteArrayView itemLine, const QString &heading);

} // namespace relscope
