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

QString UsedObject::title() const
{
    QStringList parts{kind, name.isEmpty() ? QString() : space, name};
    parts.removeAll(QString());
    return parts.join(u'/');
}

} // namespace relscope
