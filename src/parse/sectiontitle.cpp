#include "parse/sectiontitle.h"

#include "base/literals.h"

namespace relscope {

QString slugOf(const QString &title)
{
    QString slug;
    slug.reserve(title.size());
    for (const QChar c : title) {
        if (c.isLetterOrNumber() || c == u'-' || c == u'_')
            slug += c.toLower();
        else if (c == u' ')
            slug += u'-';
    }
    return slug;
}

TitleMeaning meaningOfTitle(const QString &title, const Profile &profile)
{
    static const QRegularExpression since = caseless(uR"(\Achange(?:log|s) since (\S+))"_s);
    static const QRegularExpression artifacts =
        caseless(uR"(\A(?:downloads(?: for \S+)?|\w+ binaries|source code|container images)\z)"_s);
    TitleMeaning meaning{
        {}, since.match(title).captured(1), artifacts.match(title).hasMatch(), isWrapperHeading(title)};
    if (meaning.since.isEmpty() && !meaning.artifacts)
        meaning.traits = HeadingTraits::of(title, profile);
    return meaning;
}

} // namespace relscope
