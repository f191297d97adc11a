#pragma once

#include <QString>

namespace relscope::test {

/// Times the program `relscope` on made-up files, dumps and a real cluster. `changelogs` are Kubernetes'.
int printInventoryTable(const QString &relscope, const QString &changelogs);

} // namespace relscope::test
