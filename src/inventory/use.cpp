#include "inventory/use.h"

#include "base/literals.h"

namespace relscope {

QString clusterPlace(const QString &context)
{
    return "cluster:"_L1 + context;
}

bool isClusterPlace(const QString &place)
{
    return place.startsWith("cluster:"_L1);
}

QString pathAndLine(const QString &path, int line)
{
    return line > 0 ? path + u':' + QString::number(line) : path;
}

QString Origin::placeOf(int line, const UsedObject *object) const
{
    return lineShown(line) == 0 && object && !object->name.isEmpty() ? object->title()
                                                                     : pathAndLine(path, lineShown(line));
}

QString UsedObject::title() const
{
    QStringList parts{kind, name.isEmpty() ? QString() : space, name};
    parts.removeAll(QString());
    return parts.join(u'/');
}

} // namespace relscope
