#pragma once

#include "report/report.h"

namespace relscope {

/// RFC 4180 with a byte order mark: a row for each item of the report, and no cell that a spreadsheet would run.
QByteArray writeCsv(const Report &report);

} // namespace relscope
