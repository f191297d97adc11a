#include "parse/sectiontitle.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "markdown/styledtext.h"

namespace relscope {

QString titleOfHeading(const SourceLines &lines, int number)
{
    QString line = lines.block(number, number).trimmed();
    const auto isHash = [](QChar c) { return c == u'#'; };
    line.remove(0, std::ranges::find_if_not(std::as_const(line), isHash) - line.cbegin());
    if (const qsizetype space = line.lastIndexOf(u' ');
        space >= 0 && std::ranges::all_of(QStringView(line).sliced(space + 1), isHash))
        line.truncate(space);
    static const Pattern badge(uR"((?<=\d) ++!\[[^\]]{0,200}+\]\([^)]{0,500}+\).*)"_s);
    if (line.contains("!["_L1))
        line = badge.removeFrom(line);
    return plainText(line.trimmed()).simplified();
}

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

bool isWrittenByChangesets(const QByteArray &markdown)
{
    const qsizetype major = markdown.count("### Major Changes\n");
    return major > 0
        && (markdown.contains("### Patch Changes\n")
            || major + markdown.count("### Minor Changes\n") == markdown.count("\n### "));
}

TitleMeaning meaningOfTitle(const QString &title, const Profile &profile, bool isChangesets)
{
    static const Pattern since = caseless(uR"(\Achange(?:log|s) since (\S+))"_s);
    static const Pattern artifacts =
        caseless(uR"(\A(?:downloads(?: for \S+)?|\w+ binaries|source code|container images)\z)"_s);
    TitleMeaning meaning{{}, since.match(title).captured(1), occursIn(title, artifacts), isWrapperHeading(title)};
    if (meaning.since.isEmpty() && !meaning.artifacts)
        meaning.traits = HeadingTraits::of(title, profile);
    if (isChangesets && title == "Major Changes"_L1) {
        meaning.traits.kind = Kind::ApiChange;
        meaning.traits.action = true;
    }
    return meaning;
}

} // namespace relscope
