#include "cli/console.h"

#include "present/messages.h"
#include "present/tr.h"

namespace relscope {

void Console::warn(const QString &message) const
{
    for (const QString &line : withoutControls(message).split(u'\n'))
        err.write(u"relscope: %1\n"_s.arg(line).toUtf8());
}

void Console::warn(const Message &message) const
{
    warn(textOf(message));
}

} // namespace relscope
