#pragma once

#include "inventory/syntax/tree.h"

namespace relscope {

/// Whether a key holds a query for Prometheus.
bool namesQuery(QByteArrayView key);
bool standsInQuery(const Node &node);
/// Whether a node is the pattern of a rule that drops series.
bool onlyDropsSeries(const Node &node);

/// Stands for the labels that a query does not name but passes on.
inline constexpr QLatin1StringView allLabels("*");
/// The labels of a metric that matter to the query in which `series` stands, with commas between them.
QString labelsThatMatter(QByteArrayView query, QByteArrayView series);

} // namespace relscope
