#pragma once

#include "base/result.h"

#include <QJsonDocument>

namespace relscope {

/// A failure has the given code, with the line and the cause.
Result<QJsonDocument> parseJsonDocument(const QByteArray &bytes, Code broken = Code::BrokenJson);

} // namespace relscope
