#include "sources/source.h"

#include "sources/files.h"
#include "sources/remote.h"
#include "sources/secrets.h"

#include <QDir>

namespace relscope {

Source Source::sample()
{
    return {sampleFolder};
}

bool Source::isSample() const
{
    return location == sampleFolder || (location == "sample"_L1 && !QFileInfo::exists(location));
}

bool Source::isRemote() const
{
    return namesRemoteSource(location) && !QFileInfo::exists(location);
}

Source Source::absolute() const
{
    Source result = *this;
    if (isSample())
        result.location = sampleFolder;
    else if (location != "-"_L1 && !isRemote())
        result.location = QDir::cleanPath(QFileInfo(location).absoluteFilePath());
    for (QString &addition : result.additions)
        addition = QDir::cleanPath(QFileInfo(addition).absoluteFilePath());
    return result;
}

Source Source::storable() const
{
    Source result = *this;
    result.location = storableAddress(location);
    return result;
}

QString Source::place() const
{
    const QString whole = absolute().storable().location;
    return isSample() || isRemote() || isStream(location) ? whole : realPath(whole);
}

} // namespace relscope
