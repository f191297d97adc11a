#pragma once

#include <QByteArrayView>
#include <QList>

namespace relscope {

/// The words of one command, with their quotes.
using ShellCommand = QList<QByteArrayView>;

/// Splits a text as a shell would, roughly. A template's expression and a substitution stay within their word, and
/// the commands of a substitution are listed too. With `joinsLines`, a line break is only a space.
QList<ShellCommand> shellCommandsIn(QByteArrayView text, bool joinsLines);

/// Without the quotes, brackets and commas around it.
QByteArrayView bareWord(QByteArrayView word);

} // namespace relscope
