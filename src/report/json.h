#pragma once

#include "review/plan.h"

#include <QJsonObject>

namespace relscope {

// The public contract of docs/command-line.md: fields may be added, never changed. Nothing here is translated.

QJsonObject releaseListJson(const Catalog &catalog);
QJsonObject releaseJson(const Catalog &catalog, ReleaseIndex index);
QJsonObject noteListJson(const Catalog &catalog, const QList<NoteIndex> &notes, const Query &query);
QJsonObject comparisonJson(const Plan &plan);
QJsonObject traceJson(const Catalog &catalog, const Trace &trace);
QJsonObject diagnosticsJson(const Changelog &changelog);
QJsonObject diffJson(const Changelog &changelog, ReleaseIndex left, ReleaseIndex right);

/// Adds to the document's warnings.
void addWarnings(QJsonObject &document, const QStringList &warnings);
QByteArray writeJson(const QJsonObject &document);

} // namespace relscope
