#include "parse/releaseheading.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

const Pattern &datePattern()
{
    static const QString month = uR"((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?)"_s;
    static const Pattern pattern = caseless(uR"((?<![\w.])(?:((?:19|20)\d\d)[-/](\d\d?)(?:[-/](\d\d?))?(?!\d|\.\d))"
                                            uR"(|(\d\d?)[-/.](\d\d?)[-/.]((?:19|20)\d\d)\b)"
                                            uR"(|(?:(\d\d?)(?:st|nd|rd|th)? +)?)"_s
                                            + month + uR"(,? +(?:(\d\d?)(?:st|nd|rd|th)?,? +)?((?:19|20)\d\d)\b))"_s);
    return pattern;
}

} // namespace

ReleaseStatus statusIn(const QString &text)
{
    static const Pattern unreleased = caseless(
        uR"(\b(?:unreleased|not yet released|TB[DCA]|upcoming|(?:in|under) development|expected|pending)\b)"_s);
    static const Pattern yanked = caseless(uR"(\b(?:yanked|retracted|withdrawn)\b)"_s);
    if (occursIn(text, yanked))
        return ReleaseStatus::Yanked;
    return occursIn(text, unreleased) ? ReleaseStatus::Unreleased : ReleaseStatus::Released;
}

WrittenDate findDate(const QString &text)
{
    const auto match = datePattern().match(text);
    const auto number = [&match](int group, int otherwise = 1) {
        return match.hasCaptured(group) ? match.capturedView(group).toInt() : otherwise;
    };
    if (match.hasCaptured(4))
        return {QDate(number(6), number(5), number(4)), QDate(number(6), number(4), number(5)), true};
    QDate date;
    if (match.hasCaptured(1))
        date = QDate(number(1), number(2), number(3));
    else if (match.hasMatch())
        date = QDate(number(10),
                     int("jan feb mar apr may jun jul aug sep oct nov dec"_L1.indexOf(match.capturedView(8), 0,
                                                                                      Qt::CaseInsensitive))
                             / 4
                         + 1,
                     number(7, number(9)));
    return {date, date};
}

std::optional<ReleaseHeading> readReleaseHeading(const QString &title)
{
    constexpr qsizetype longest = 1000;
    static const QString version = uR"((?:@?[\w./-]+@)?v?\d+(?:\.\d+)+(?:[-.~+]?[0-9A-Za-z]+)*+)"_s;
    static const Pattern unreleased = caseless(
        uR"(\A\W*(?:(?:master|main)\W+)?(?:unreleased|TBD|v\.?next|upcoming|next release|next version)(?: changes| version| release)?\W*(?:TB[DC]|Y{4}-MM-DD)?\W*\z)"_s);
    static const Pattern numbered = caseless(
        uR"(\A(?::\w+:|[^\w@])*+(?:(?:(?:noteworthy |overview of )?(?:changes|news) in |(?:release notes|change ?log) for )?(?:(?:version|release)s?:? )?)"
        uR"(|(?<name>[a-z][\w.-]*(?: (?!to |from )[a-z][\w.-]*){0,2}?) (?:version |release )?|(?<tag>[a-z][\w-]*?)[-_/])\[?(?<version>)"_s
        + version + uR"()(?<rest>.*))"_s);
    static const Pattern further(uR"([\w./@-]+@v?\d[\w.+-]*)"_s);
    static const Pattern notWords =
        caseless(uR"(\b(?:unreleased|TB[DCA]|yanked|stable|beta|alpha|LTS|released?|on|by .*)\b|\W|\d|_)"_s);

    if (title.size() > longest)
        return std::nullopt;
    if (occursIn(title, unreleased))
        return ReleaseHeading{Version::named(u"Unreleased"_s), {}, {}, ReleaseStatus::Unreleased};
    // "2024-03-01 1.2.0" and "2024-03-01, Version 1.2.0" have the date first.
    const Match lead = title.size() > 10 && title.front().isDigit() ? datePattern().match(title) : Match();
    const bool dateLeads = lead.capturedStart() == 0 && lead.hasCaptured(3) && lead.capturedEnd() < title.size();
    const auto match = numbered.match(dateLeads ? title.sliced(lead.capturedEnd()) + u' ' + lead.captured() : title);
    const QString written = match.captured(u"version");
    const auto parsed = Version::parse(written);
    if (!parsed)
        return std::nullopt;

    const QString rest = match.captured(u"rest");
    ReleaseHeading heading{
        *parsed, {}, findDate(rest), statusIn(rest), match.hasCaptured(u"name") || match.hasCaptured(u"tag")};
    // "1.14 What's New", "2.x to 3.0" and "Widget 1.2.0 Release Notes" are about a release, and open none.
    const bool wordy = !notWords.removeFrom(datePattern().removeFrom(rest)).isEmpty();
    const bool undatedPhrase = match.capturedView(u"name").contains(u' ') && heading.date.isNull();
    if (undatedPhrase || written.endsWith(".x"_L1)
        || (wordy && (heading.named || (parsed->precision() == 2 && heading.date.isNull())))
        || rest.startsWith(" to "_L1) || rest.trimmed().startsWith(u'→') || rest.trimmed().startsWith("->"_L1)) {
        return std::nullopt;
    }
    for (const auto &other : further.globalMatch(rest)) {
        if (const auto each = Version::parse(other.capturedView()))
            heading.others.append(*each);
    }
    static const Pattern both(uR"(\A (?:and|&) (v?\d+\.\d+\.\d+)\z)"_s);
    const QString sibling = both.match(rest).captured(1);
    if (const auto each = Version::parse(sibling))
        heading.others.append(*each);
    static const Pattern second(uR"(\A ?/ ?(v?\d+\.\d+\.\d[\w.-]*))"_s);
    const QString alias = second.match(rest).captured(1);
    heading.alias = Version::parse(alias);
    return heading;
}

bool readDateLine(const QString &text, ReleaseHeading &heading)
{
    static const Pattern frame = caseless(uR"(\b(?:released?|date|on|expected|unreleased|TB[DCA])\b|\W)"_s);
    constexpr qsizetype longest = 60;
    const bool mayTell = text.size() <= longest
        && (std::ranges::any_of(text, [](QChar c) { return c.isDigit(); })
            || statusIn(text) != ReleaseStatus::Released);
    if (!mayTell || !frame.removeFrom(datePattern().removeFrom(text)).isEmpty())
        return false;
    const WrittenDate date = findDate(text);
    if (heading.date.isNull())
        heading.date = date;
    heading.status = std::max(heading.status, statusIn(text));
    return !date.isNull() || statusIn(text) != ReleaseStatus::Released;
}

} // namespace relscope
