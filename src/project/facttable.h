#pragma once

#include "project/facts.h"

namespace relscope {

/// Reads a table of docs/facts.md. `type` is that of rows which name none, and `first` is the line where the facts
/// begin. Nothing when a row is damaged.
std::optional<QList<Fact>> readFactTable(const QString &table, FactType type, const Line &first);

/// The facts in a folder of tables; empty when it has none.
Facts readFacts(const QString &folder);

} // namespace relscope
