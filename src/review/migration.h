#pragma once

#include <QJsonObject>

namespace relscope {

/// A review or a draft of format 1 that lies in `folder`, as format 2 has it. Every mark keeps its key. What format 1
/// did not record is not made up: such marks are placed later, and only where that is certain.
QJsonObject secondFormatOf(QJsonObject first, const QString &folder);

} // namespace relscope
