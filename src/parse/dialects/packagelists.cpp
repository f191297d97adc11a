#include "parse/dialects/packagelists.h"

#include "base/pattern.h"

namespace relscope {
namespace {

const Pattern &packageLine()
{
    static const Pattern line(uR"((?m)^(?:[*-] )?(@?[\w./-]{1,100}) v?(\d\S{2,60}) \((?:major|minor|patch)\) *$)"_s);
    return line;
}

} // namespace

bool hasPackageLists(const DialectInput &input)
{
    static const Pattern heading(uR"((?m)^#{1,3} Release \(\d{4}-\d\d-\d\d\))"_s);
    return input.head.contains("# Release ("_L1) && occursIn(input.head, heading)
        && packageLine().match(input.head).hasMatch();
}

Result<Converted> fromPackageLists(const DialectInput &input)
{
    Converted converted;
    QStringList lines = input.lines();
    int heading = 0;
    for (int number = 1; number <= lines.size(); ++number) {
        QString &line = lines[number - 1];
        if (line.startsWith(u'#')) {
            heading = findDate(line).isNull() ? 0 : number;
            const auto plain = heading > 0 ? readReleaseHeading(line.section(u' ', 1)) : std::nullopt;
            if (plain)
                converted.releases.insert(number, *plain);
            continue;
        }
        const auto match = packageLine().match(line);
        const auto version = Version::parse(QString(match.captured(1) + u'@' + match.captured(2)));
        if (!version || heading == 0)
            continue;
        if (converted.releases.contains(heading))
            converted.releases[heading].others.append(*version);
        else
            converted.releases.insert(heading, {*version, {}, findDate(lines.at(heading - 1))});
        line.clear();
    }
    converted.markdown = lines.join(u'\n').toUtf8();
    return converted;
}

} // namespace relscope
