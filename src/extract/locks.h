#pragma once

#include "extract/subjects.h"

namespace relscope {

/// Finds the gates that a note locks to one value, as in "locked to true" or "can no longer be disabled".
void markLockedGates(const QString &text, QList<Subject> &subjects);

} // namespace relscope
