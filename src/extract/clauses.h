#pragma once

#include "extract/subjects.h"

namespace relscope {

/// Stands for the other names in a clause.
inline constexpr QChar nameSign = u'§';

/// The words before and after some names in their sentence.
struct Clause {
    QString before;
    QString after;
};

/// What a clause does to the names in it.
SubjectChange changeIn(const Clause &clause, SubjectType type);
/// "Use X instead", "in favor of X", "renamed to X".
bool isSuccessor(const Clause &clause);
/// For names that open a line below "The following flags have been removed:".
SubjectChange changeFromLead(QStringView lead);
/// "These gates have been removed: A, B" within one sentence.
bool announcesList(const QString &before);
Stage stageIn(QStringView sentence, SubjectChange change);

} // namespace relscope
