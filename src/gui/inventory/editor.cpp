#include "gui/inventory/editor.h"

#include "base/literals.h"

#include <QProcess>
#include <QStandardPaths>

namespace relscope {

QString installedEditorCommand()
{
    // The desktop's own choice is not asked, since it may run a script rather than show it.
    for (const QLatin1StringView command :
         {"code --goto %f:%l"_L1, "codium --goto %f:%l"_L1, "zed %f:%l"_L1, "subl %f:%l"_L1, "kate --line %l %f"_L1,
          "gnome-text-editor +%l %f"_L1, "gedit +%l %f"_L1, "mousepad --line=%l %f"_L1, "gvim +%l %f"_L1,
          "notepad %f"_L1}) {
        if (!QStandardPaths::findExecutable(command.first(command.indexOf(u' '))).isEmpty())
            return command;
    }
    return {};
}

QStringList editorCall(const QString &command, const QString &file, int line)
{
    QStringList words =
        QProcess::splitCommand(command.contains("%f"_L1) || command.isEmpty() ? command : command + " %f"_L1);
    // The line first, since the file's name may hold "%l".
    return words.replaceInStrings(u"%l", QString::number(line)).replaceInStrings(u"%f", file);
}

} // namespace relscope
