#pragma once

#include "analysis/comparison.h"
#include "analysis/query.h"

#include <QJsonObject>

namespace relscope {

// The public contract of docs/command-line.md: fields may be added, never changed. Nothing here is translated.

QJsonObject releaseListJson(const Catalog &catalog);
QJsonObject releaseJson(const Catalog &catalog, ReleaseIndex index);
QJsonObject noteListJson(const Catalog &catalog, const QList<NoteIndex> &notes, const Query &query);
QJsonObject comparisonJson(const Comparison &comparison, const Query &query = {});
QJsonObject diagnosticsJson(const Changelog &changelog);
QJsonObject diffJson(const Changelog &changelog, ReleaseIndex left, ReleaseIndex right);

/// Adds to the document's warnings.
void addWarnings(QJsonObject &document, const QStringList &warnings);
QByteArray writeJson(const QJsonObject &document);

} // namespace relscope
