#pragma once

#include "base/message.h"

#include <QJsonArray>

namespace relscope {

// Messages as the cache stores them, since it outlasts the choice of a language.

QJsonArray messagesToJson(const Messages &messages);
/// A plain string, as the first caches have them, is shown as it is.
Messages messagesFromJson(const QJsonArray &array);

} // namespace relscope
