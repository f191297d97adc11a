#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// A Helm chart's Chart.yaml, whose annotation artifacthub.io/changes has the notes of its version.
bool isChart(const DialectInput &input);
Result<Converted> fromChart(const DialectInput &input);

} // namespace relscope
