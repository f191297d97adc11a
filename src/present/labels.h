#pragma once

#include "compare/impact.h"
#include "query/notelist.h"

namespace relscope {

// What the values of the layers below are called, in the user's language.

QString reviewStateLabel(ReviewState state);
QString kindLabel(Kind kind);
QString urgencyLabel(Urgency urgency);
QString subjectTypeLabel(SubjectType type);
/// "Promoted to beta"
QString subjectChangeLabel(SubjectChange change, Stage stage = Stage::Unstated);
/// "Removed", or "Removed in v1.2.0, back in v1.2.1"
QString impactLabel(const Catalog &catalog, const Impact &impact);
QString cveStatusLabel(CveStatus status);
QString directionLabel(DependencyDelta::Direction direction);
/// Empty when nothing is grouped.
QString groupTitle(const Catalog &catalog, const NoteGroup &group, Grouping grouping);
QString facetLabel(Field field, const QString &value);
/// The name of a changelog or of its file.
QString shownName(const QString &name);
/// "Feature (12)"
QString counted(const QString &title, qsizetype count);

} // namespace relscope
