#pragma once

#include "base/result.h"

#include <QJsonValue>

namespace relscope {

/// The first document of a YAML text, with every scalar as a string. It fails when the text is invalid, has an alias or
/// is nested too deeply.
Result<QJsonValue> readYaml(const QByteArray &text);

} // namespace relscope
