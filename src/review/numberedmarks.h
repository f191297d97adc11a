#pragma once

#include "inventory/audit.h"
#include "review/mark.h"

namespace relscope {

/// Format 1 marked "the second use of a name in a file", which is another use once the first is mended. This gives
/// each such mark its finding's own identity where there is no doubt about it, and makes it a stray for good where
/// there is. Marks on files or names that the audit did not look at stay as they are.
Marks settleNumberedMarks(const Marks &marks, const Audit &audit);

} // namespace relscope
