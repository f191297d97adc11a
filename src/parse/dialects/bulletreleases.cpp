#include "parse/dialects/bulletreleases.h"

#include "base/pattern.h"
#include "parse/dialects/sitemarkdown.h"

namespace relscope {
namespace {

const Pattern &releaseBullet()
{
    static const Pattern bullet(uR"((?m)^[*-] (v?\d++\.\d++\.\d++[\w.-]*+ \(\d{4}-\d\d-\d\d\)) *+$)"_s);
    return bullet;
}

} // namespace

bool hasBulletReleases(const DialectInput &input)
{
    return !input.head.contains("\n## "_L1) && releaseBullet().match(input.head).hasMatch();
}

Result<Converted> fromBulletReleases(const DialectInput &input)
{
    DialectInput headed = input;
    headed.text = releaseBullet().replaceIn(QString::fromUtf8(input.text), uR"(## \1)"_s).toUtf8();
    return fromSiteMarkdown(headed);
}

} // namespace relscope
