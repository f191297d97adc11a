#include "base/logging.h"

namespace relscope {

Q_LOGGING_CATEGORY(logSources, "relscope.sources", QtWarningMsg)
Q_LOGGING_CATEGORY(logHttp, "relscope.http", QtWarningMsg)
Q_LOGGING_CATEGORY(logCompare, "relscope.compare", QtWarningMsg)
Q_LOGGING_CATEGORY(logInventory, "relscope.inventory", QtWarningMsg)
Q_LOGGING_CATEGORY(logReview, "relscope.review", QtWarningMsg)
Q_LOGGING_CATEGORY(logSession, "relscope.session", QtWarningMsg)

} // namespace relscope
