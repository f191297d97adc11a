#pragma once

#include "project/facts.h"

#include <QMap>

namespace relscope {

/// All the gates, metrics or APIs that a project's own list names at one release.
struct FactList {
    FactType type = FactType::Gate;
    Version release;
    /// Each has one state.
    QList<Fact> facts;
};

/// The name of the file in which a list is cached or copied, and whether a name is of that kind.
QString factListName(FactType type, const Version &release);
bool isFactListName(const QString &name);

QByteArray writeFactList(const FactList &list);
/// Nothing when it is damaged.
std::optional<FactList> readFactList(const QByteArray &text);

/// The shipped facts, carried on by lists of newer lines. `files` maps their names to their texts.
Facts withLists(const Facts &shipped, const QMap<QString, QByteArray> &files);

} // namespace relscope
