#pragma once

#include <QJsonArray>
#include <QStringList>

namespace relscope {

// Locations as a review stores them. A path near the review's `folder` is relative to it, so that a checkout can
// move. A stored path always starts with "./", "../" or its root, which tells it from a name such as "sample".

QString storedLocation(const QString &location, const QString &folder);
QString loadedLocation(const QString &stored, const QString &folder);
QJsonArray storedLocations(const QStringList &locations, const QString &folder);
QStringList loadedLocations(const QJsonValue &stored, const QString &folder);

} // namespace relscope
