#include "parse/dialects/asciidoc.h"

#include "base/pattern.h"

namespace relscope {
namespace {

QString markdownOfAsciiDoc(QString line)
{
    static const Pattern marks(uR"(\A(?:(={1,6})|([*.]{1,5})) )"_s);
    static const Pattern silent(uR"(\A(?:\[.*\]|:[\w-]+!?:.*|//.*|\+|={4,}|\|===)\s*\z)"_s);
    static const Pattern link(uR"((?:link:)?\b(https?://[^\s\[]{1,500}+)\[([^\]]{1,200}+)\])"_s);
    if (const auto match = marks.match(line); match.hasCaptured(1))
        line.replace(0, match.capturedLength(1), QString(match.capturedLength(1), u'#'));
    else if (match.hasMatch())
        line.replace(0, match.capturedLength(2), QString(2 * (match.capturedLength(2) - 1), u' ') + u'-');
    return link.replaceIn(silent.removeFrom(line), uR"([\2](\1))"_s);
}

} // namespace

bool isAsciiDoc(const DialectInput &input)
{
    return input.endsIn({".adoc"_L1, ".asciidoc"_L1});
}

Result<Converted> fromAsciiDoc(const DialectInput &input)
{
    QStringList lines = input.lines();
    bool isCode = false;
    for (QString &line : lines) {
        if (line == "----"_L1 || line == "...."_L1) {
            line = u"```"_s;
            isCode = !isCode;
        } else if (!isCode) {
            line = markdownOfAsciiDoc(line);
        }
    }
    return Converted{lines.join(u'\n').toUtf8()};
}

} // namespace relscope
