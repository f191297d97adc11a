#pragma once

#include "compare/comparison.h"
#include "query/notelist.h"

namespace relscope {

// What the values of the layers below are called, in the user's language.

QString reviewStateLabel(ReviewState state);
QString kindLabel(Kind kind);
QString urgencyLabel(Urgency urgency);
QString subjectTypeLabel(SubjectType type);
/// "Promoted to beta"
QString subjectChangeLabel(SubjectChange change, Stage stage = Stage::Unstated);

/// It says nothing of a start that the advisory does not judge.
QString cveStatusLabel(const CveOutcome &outcome);
QString directionLabel(DependencyDelta::Direction direction);
/// Empty when nothing is grouped.
QString groupTitle(const Catalog &catalog, const NoteGroup &group, Grouping grouping);
QString facetLabel(Field field, const QString &value);
/// The name of a changelog or of its file.
QString shownName(const QString &name);
/// "Feature (12)"
QString counted(const QString &title, qsizetype count);

} // namespace relscope
