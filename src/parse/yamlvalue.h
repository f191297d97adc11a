#pragma once

#include <QJsonValue>

#include <optional>

namespace relscope {

/// The first document of a YAML text, with every scalar as a string. Nothing when the text is invalid, has an alias or
/// is nested too deeply.
std::optional<QJsonValue> readYaml(const QByteArray &text);

} // namespace relscope
