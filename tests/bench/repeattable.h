#pragma once

#include <QString>

namespace relscope::test {

/// Repeats each token that the readers look for, in each kind of place, and prints what ten times as many cost.
int printRepeatTable();
/// One measurement of that table, in milliseconds.
int printTimeOfComparing(const QString &warmUp, const QString &measured);

} // namespace relscope::test
