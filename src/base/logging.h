#pragma once

#include <QLoggingCategory>

namespace relscope {

// Silent until QT_LOGGING_RULES asks, as in "relscope.*.debug=true". No secret and no text of a user's file goes here.
Q_DECLARE_LOGGING_CATEGORY(logSources)
Q_DECLARE_LOGGING_CATEGORY(logHttp)
Q_DECLARE_LOGGING_CATEGORY(logCompare)
Q_DECLARE_LOGGING_CATEGORY(logInventory)
Q_DECLARE_LOGGING_CATEGORY(logReview)
Q_DECLARE_LOGGING_CATEGORY(logSession)

} // namespace relscope
