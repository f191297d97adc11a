#pragma once

#include "session/plan.h"

namespace relscope {

/// The findings as SARIF 2.1.0, with which a forge shows them on the lines of a pull request.
QByteArray writeSarif(const Plan &plan);

} // namespace relscope
