#pragma once

#include <QStringList>

namespace relscope {

/// The command for the first known editor that is installed; empty when there is none.
QString installedEditorCommand();

/// A program and its arguments. In `command`, %f stands for the file and %l for the line; without %f the file comes
/// last. No shell is involved, so a file's name stays one argument whatever it holds.
QStringList editorCall(const QString &command, const QString &file, int line);

} // namespace relscope
