#pragma once

#include "inventory/collect/uselog.h"

namespace relscope {

/// Whether a text has a flag, or calls one of Kubernetes' programs that have subcommands.
bool mayHoldCommand(QByteArrayView text);

/// Logs the flags and subcommands of the commands in a node's text, and all their other words.
void logCommandText(const Node &node, UseLog &log);
/// The same for a command that is a list of words. `startsWithProgram` is false for a container's bare arguments.
void logCommandList(const QList<const Node *> &items, bool startsWithProgram, UseLog &log);

/// A flag as distributions write it, without dashes. `name` is where it stands.
void logDashlessFlag(const QString &flag, const Spot &name, const Spot &value, const Owner &owner, UseLog &log);

} // namespace relscope
