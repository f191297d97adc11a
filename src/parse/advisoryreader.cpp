#include "parse/advisoryreader.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

const Pattern &advisoryHeading()
{
    static const Pattern heading(uR"(\A(CVE-\d{4}-\d{4,8})\b[\s:–-]*(.*))"_s);
    return heading;
}

/// "v1.2.0 - v1.2.5", "<= v1.1.?", ">= v1.8.0" or "v1.3.0", after a component's name.
std::optional<VersionRange> readRange(QStringView line)
{
    static const Pattern form(
        uR"((<=|>=|<)?\s*(?<![\w.])(v?\d+\.\d+)(?:\.(\d+(?:-(?!v\d)[a-z]+[.\d]*)?|[?x*]))?(?:\s*(?:-|–)"
        uR"(|to)\s*(v?\d+\.\d+\.\d+))?)"_s);
    const auto match = form.matchView(line);
    if (!match.hasMatch())
        return std::nullopt;
    const bool wholeLine = !match.hasCaptured(3) || !match.capturedView(3).front().isDigit();
    const auto version = Version::parse(wholeLine ? match.captured(2) : match.captured(2) + u'.' + match.captured(3));
    const QStringView comparison = match.capturedView(1);

    VersionRange range{version, version, wholeLine, match.captured().trimmed()};
    if (match.hasCaptured(4)) {
        range.last = Version::parse(match.capturedView(4));
        range.throughLine = false;
    } else if (comparison.startsWith(u'<')) {
        range.first.reset();
        range.excludesLast = comparison == "<"_L1;
    } else if (comparison == ">="_L1) {
        range.last.reset();
    }
    return range;
}

void readRating(Advisory &advisory)
{
    static const Pattern rating =
        caseless(uR"(CVSS Rating\W{1,8}(low|medium|high|critical)\b(?:\W{1,3}(\d+(?:\.\d)?))?)"_s);
    static const Pattern vector(uR"(CVSS:\d\.\d(?:/\w+:\w+)+)"_s);
    const auto match = rating.match(advisory.markdown);
    advisory.severity = match.captured(1).toLower();
    if (match.hasCaptured(2))
        advisory.score = match.capturedView(2).toDouble();
    advisory.vector = vector.match(advisory.markdown).captured();
}

} // namespace

bool isAdvisoryHeading(const QString &title)
{
    return title.startsWith("CVE-"_L1) && advisoryHeading().match(title).hasMatch();
}

Advisory readAdvisory(const QString &title, const QString &markdown)
{
    static const Pattern listTitle = caseless(uR"(\A\W*(affected|fixed) versions\W*\z)"_s);
    static const Pattern item(uR"(\A\s*[-*+]\s+`?([A-Za-z][\w-]+(?=`?\s))?)"_s);
    const auto heading = advisoryHeading().match(title);
    Advisory advisory;
    advisory.id = heading.captured(1);
    advisory.title = heading.captured(2);
    advisory.markdown = markdown;
    readRating(advisory);

    QString list;
    for (const QStringView line : qTokenize(markdown, u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const auto entry = item.matchView(line);
        if (!entry.hasMatch()) {
            list = listTitle.matchView(line).captured(1).toLower();
            continue;
        }
        const auto range = list.isEmpty() ? std::nullopt : readRange(line);
        if (!range
            || (list == "affected"_L1 ? advisory.affected.size() : advisory.fixed.size()) >= Advisory::mostVersions)
            continue;
        if (advisory.component.isEmpty())
            advisory.component = entry.captured(1);
        if (list == "affected"_L1)
            advisory.affected.append(*range);
        else if (range->first)
            advisory.fixed.append(*range->first);
    }
    return advisory;
}

} // namespace relscope
