#pragma once

#include "extract/subjects.h"

namespace relscope {

/// The API versions that a sentence removes or deprecates without naming their group, as in "the v1beta1 CronJob API".
/// Where the project's facts know the group, the name has it. Otherwise it is the bare version, with its kinds.
QList<Subject> findBareVersions(QStringView sentence, const Note &note, const Profile &profile);

} // namespace relscope
