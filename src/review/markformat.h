#pragma once

#include "review/mark.h"

namespace relscope {

// A mark in the review file. `folder` is the review's, against which a finding's file is stored.

QJsonObject markToJson(const Mark &mark, const QString &folder);
/// Nothing when it has no valid state or comment.
std::optional<Mark> markFromJson(const QString &key, const QJsonValue &value, const QString &folder);

} // namespace relscope
