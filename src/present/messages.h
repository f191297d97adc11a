#pragma once

#include "base/message.h"

namespace relscope {

/// JSON and CSV are English whatever the user's language is.
enum class Tongue : quint8 { Users, English };

QString textOf(const Message &message, Tongue tongue = Tongue::Users);
QStringList textsOf(const Messages &messages, Tongue tongue = Tongue::Users);
/// A line for each.
QString linesOf(const Messages &messages);

} // namespace relscope
