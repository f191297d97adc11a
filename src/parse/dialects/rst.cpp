#include "parse/dialects/rst.h"

#include "base/pattern.h"

namespace relscope {
namespace {

QString inlineRst(QString line)
{
    static const std::array<std::pair<Pattern, QString>, 11> rules{{
        {Pattern(uR"((?<![ \t])[ \t]++\z)"_s), QString()},
        {Pattern(uR"(\A\.\. _`?([^:`]+)`?: +(\S+))"_s), uR"([\1]: \2)"_s},
        {Pattern(uR"(\A\s*\.\. .*)"_s), QString()},
        {Pattern(uR"(:(?:pr|pull|issue|gh\w*):`#?(\d+)`)"_s), uR"(#\1)"_s},
        {Pattern(uR"(:rfc:`(\d+)[^`]*`)"_s), uR"([RFC \1](https://www.rfc-editor.org/rfc/rfc\1))"_s},
        {Pattern(uR"(:pep:`(\d+)[^`]*`)"_s), uR"([PEP \1](https://www.python.org/dev/peps/pep-\1/))"_s},
        {Pattern(uR"(:(?:gh)?user:`([\w-]+)`)"_s), uR"(@\1)"_s},
        {Pattern(uR"((?::\w{1,20}){1,2}:`[~!]?([^`<]+?)(?: <[^>`]*>)?`)"_s), uR"(`\1`)"_s},
        {Pattern(uR"((?<!`)`([^`<]+?) *<([^>`]+)>`__?)"_s), uR"([\1](\2))"_s},
        {Pattern(uR"((?<![`\w])`(\w[^`]*)`__?(?!\w))"_s), uR"([\1])"_s},
        {Pattern(uR"(::\z)"_s), u":"_s},
    }};
    for (const auto &[pattern, replacement] : rules)
        line = pattern.replaceIn(line, replacement);
    return line;
}

} // namespace

bool isRst(const DialectInput &input)
{
    static const Pattern sign(uR"((?m)^\.\. [\w-]+::|:\w+:`|>`_|^[~^]{4,} *$|\A={4,}\n.+\n={4,}$)"_s);
    if (input.isPlainlyMarkdown())
        return false;
    const bool hasHashHeadings = input.head.contains("\n## "_L1) || input.head.contains("\n# "_L1);
    return input.fileName.contains(".rst"_L1, Qt::CaseInsensitive) || (!hasHashHeadings && occursIn(input.head, sign));
}

Result<Converted> fromRst(const DialectInput &input)
{
    QStringList lines = input.lines();
    QString styles;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const bool titled =
            !lines.at(i).trimmed().isEmpty() && !isUnderline(lines.at(i)) && isUnderline(lines.value(i + 1));
        lines[i] = isUnderline(lines.at(i)) ? QString() : inlineRst(lines.at(i));
        if (!titled)
            continue;
        if (!styles.contains(lines.at(i + 1).front()))
            styles += lines.at(i + 1).front();
        lines[i] = QString(std::min<qsizetype>(styles.indexOf(lines.at(i + 1).front()) + 1, 6), u'#') + u' '
            + lines.at(i).trimmed();
    }
    return Converted{lines.join(u'\n').toUtf8()};
}

} // namespace relscope
