#include "parse/filenames.h"

#include "base/literals.h"
#include "base/text.h"

namespace relscope {
namespace {

std::optional<Version> versionInName(const QString &name)
{
    static const Pattern dotted(uR"(v?\d+\.\d+(?:\.\d+)?(?:-(?:alpha|beta|rc)(?:\.?\d+)?\b)?)"_s);
    static const Pattern dashed = caseless(
        uR"((?<![a-z\d])(?:v\d{1,3}[-_]\d{1,3}(?:[-_]\d{1,3})?|\d{1,3}_\d{1,3}(?:_\d{1,3})?)(?![\d_-]\d|\d))"_s);
    const QString found = dotted.match(name).captured();
    const QString text =
        found.isEmpty() ? dashed.match(name).captured().replace(u'-', u'.').replace(u'_', u'.') : found;
    return Version::parse(text);
}

} // namespace

bool isIndexPage(const QString &fileName)
{
    static const Pattern index = caseless(uR"(\A(?:_?index|readme)\.(?:mdx?|rst)\z)"_s);
    return occursIn(fileName, index);
}

std::optional<Version> versionInFileName(const QString &path)
{
    const QString name = path.section(u'/', -1);
    if (!isIndexPage(name))
        return versionInName(name);
    const auto ofFolder = versionInName(path.section(u'/', -2, -2));
    // Two folders up, a bare version names an edition of the whole site.
    const QString outer = path.section(u'/', -3, -3);
    return ofFolder || Version::parse(outer) ? ofFolder : versionInName(outer);
}

std::optional<Version> majorInFileName(const QString &path)
{
    static const Pattern major =
        caseless(uR"((?:(?<![a-z\d])v|version[-_]|to[-_])(\d{1,3})(?:[-_.]x)?(?=[-_.][a-z]|\z))"_s);
    const QString name = path.section(u'/', -1);
    return guideVersion(major.match(isIndexPage(name) ? path.section(u'/', -2, -2) : name).captured(1));
}

std::optional<Version> guideVersion(const QString &text)
{
    QString numbers = text.toLower().remove(".x"_L1);
    while (numbers.count(u'.') < 2)
        numbers += ".0"_L1;
    return Version::parse(numbers);
}

std::optional<GuideStep> stepInFileName(const QString &path)
{
    static const QString version = uR"((v\d+(?:\.(?:\d+|x))*|\d+(?:\.(?:\d+|x))+))"_s;
    static const Pattern pair = caseless(uR"((?<![a-z\d.]))"_s + version + uR"([-_](?:to[-_])?)"_s + version);
    const auto match = pair.match(path.section(u'/', -1));
    const auto from = guideVersion(match.captured(1));
    const auto to = guideVersion(match.captured(2));
    return from && to && *from < *to ? std::optional(GuideStep{from, *to}) : std::nullopt;
}

} // namespace relscope
