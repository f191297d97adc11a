#include "extract/bump.h"

#include "base/literals.h"
#include "base/text.h"

namespace relscope {
namespace {

constexpr qsizetype longestThing = 4;
constexpr qsizetype longestRemark = 90;

bool hasDottedNumber(QStringView text)
{
    for (qsizetype dot = text.indexOf(u'.'); dot >= 0 && dot + 1 < text.size(); dot = text.indexOf(u'.', dot + 1)) {
        if (dot > 0 && text[dot - 1].isDigit() && text[dot + 1].isDigit())
            return true;
    }
    return false;
}

const std::array<Pattern, 5> &bumpForms()
{
    static const QString label = uR"(\A(?:\[[^\]]{1,40}\] |[\w-]{1,30}: )?)"_s;
    static const QString verb = uR"((?<verb>bump|updat|upgrad|downgrad|revert|rol+(?:ed)? ?back)\w*)"_s;
    static const QString thing = uR"((?<thing>[\w./@ -]{2,70}?))"_s;
    static const QString version =
        uR"((?:[\w./-]+[:@-]|go|v ?)?(?<version>\d+(?:\.\d+)+(?:-?(?:alpha|beta|rc)\.?\d+)?)(?!\.?\d|\.x))"_s;
    static const QString target =
        uR"((?: from \S+)? (?:back )?to (?:use )?(?:version |release |\k<thing> )?)"_s + version;
    static const std::array<Pattern, 5> forms{
        caseless(label + uR"((?:start\w* using|updat\w* to|use) (?:[\w.-]+/)*(?<thing>[\w-]+)[:@])"_s + version),
        caseless(label + uR"((?:[\w. ]{0,40}?\bbuil[dt]\b[\w. ]{0,30}? (?:with|using|use)|)"_s + verb
                 + uR"( to(?: use)?) (?<thing>go)(?:lang)? ?(?:version )?)"_s + version),
        caseless(uR"(\A(?<thing>[\w-]{2,30}): )"_s + verb + target),
        caseless(label + verb + u' ' + thing + target),
        caseless(label + thing + uR"( (?:(?:has|have) been |was |were |is |are )?(?:now )?)"_s + verb + target),
    };
    return forms;
}

} // namespace

QString thingNamed(QStringView words, const Profile &profile)
{
    static const QStringList fillers =
        u"the default supported image images version versions dependency library module package server plugins plugin addon add-on bundled vendored our"_s
            .split(u' ');

    QStringList kept = words.toString().toLower().split(u' ', Qt::SkipEmptyParts);
    kept.removeIf([](const QString &word) { return fillers.contains(word); });
    const QString name = kept.join(u'-');
    return kept.size() > longestThing ? QString()
        : name == "golang"_L1         ? u"go"_s
                                      : profile.componentSpellings.value(name, name);
}

std::optional<Bump> findBump(QStringView text, const Profile &profile)
{
    constexpr qsizetype reach = 200;
    if (!hasDottedNumber(text.left(reach)))
        return std::nullopt;
    for (const Pattern &form : bumpForms()) {
        const auto match = form.matchView(text.left(reach));
        if (!match.hasMatch())
            continue;
        const auto version = Version::parse(match.capturedView(u"version"));
        const QString thing = thingNamed(match.capturedView(u"thing"), profile);
        if (!version || thing.isEmpty())
            continue;
        const QStringView rest = text.sliced(match.capturedEnd());
        const QStringView verb = match.capturedView(u"verb");
        const bool backwards = verb.startsWith(u'd', Qt::CaseInsensitive) || verb.startsWith(u'r', Qt::CaseInsensitive);
        const bool saysMore =
            rest.size() > longestRemark || rest.contains(" and "_L1) || rest.contains(u'\n') || rest.contains(". "_L1);
        return Bump{thing, *version, !saysMore && !backwards, backwards};
    }
    return std::nullopt;
}

} // namespace relscope
