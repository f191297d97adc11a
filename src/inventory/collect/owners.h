#pragma once

#include "inventory/collect/uselog.h"

namespace relscope {

/// Whom the arguments or gates in a node are for, by what stands around it: a container, a key such as
/// "kubeletExtraArgs", the kind of a configuration file, or at last the name of the file at `path`.
Owner ownerAround(const Node &node, const QString &path);

/// The key under which a text stands. For the "value" of a pair, that is the pair's "name".
QByteArrayView labelOf(const Node &node);

bool isContainer(const Node &node);
/// A shell, an init or a tool such as docker, which runs the program that follows.
bool isLauncher(const QString &name);
bool isOwnProgram(const QString &program);
/// It is known, and neither one of Kubernetes' own nor a distribution of them.
bool isForeignProgram(const QString &program);

} // namespace relscope
