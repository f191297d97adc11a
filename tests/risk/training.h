#pragma once

#include "risk/examples.h"

namespace relscope::test {

/// The table of a RiskModel, learnt from the examples whose group is not among `leftOut`. It is always the same.
QByteArray trainedTable(const Examples &examples, const QStringList &leftOut = {});

} // namespace relscope::test
