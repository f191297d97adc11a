#include "parse/dialects/debian.h"

#include "base/pattern.h"

namespace relscope {
namespace {

const Pattern &debianHeader()
{
    static const Pattern header(uR"(\A\s*[a-z0-9][a-z0-9.+-]* \(([^ ()]+)\) ([^;\n]+);[^\n]*urgency=)"_s);
    return header;
}

} // namespace

bool isDebian(const DialectInput &input)
{
    return holds(QByteArrayView(input.text).left(input.head.size() * 3), "urgency=")
        && debianHeader().match(input.head).hasMatch();
}

Result<Converted> fromDebian(const DialectInput &input)
{
    QStringList lines = input.lines();
    static const Pattern contributor(uR"(\A  \[ (.+) \]\s*\z)"_s);
    Converted converted;
    int open = 0;
    for (int number = 1; number <= lines.size(); ++number) {
        QString &line = lines[number - 1];
        if (const auto header = debianHeader().match(line); header.hasMatch()) {
            const QString version = header.captured(1);
            const auto status =
                header.capturedView(2).contains("UNRELEASED"_L1) ? ReleaseStatus::Unreleased : ReleaseStatus::Released;
            converted.releases.insert(
                open = number, {Version::parseDebian(version).value_or(Version::named(version)), {}, {}, status});
            line = u"# "_s + version;
        } else if (line.startsWith(" -- "_L1) && open > 0) {
            converted.releases[open].date = findDate(line.section(u'>', -1));
            line.clear();
        } else {
            line = contributor.replaceIn(line, uR"(## \1)"_s);
        }
    }
    converted.markdown = lines.join(u'\n').toUtf8();
    return converted;
}

} // namespace relscope
