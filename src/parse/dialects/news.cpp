#include "parse/dialects/news.h"

#include "base/pattern.h"
#include "parse/dialects/sitemarkdown.h"

namespace relscope {

bool isNews(const DialectInput &input)
{
    static const Pattern markdownHeading(uR"((?m)^#{1,6} \S|^[^\s=-].*\n(?:={3,}|-{3,}) *$|\A\+\+\+$)"_s);
    if (input.isPlainlyMarkdown())
        return false;
    return !occursIn(input.head, markdownHeading) || input.head.contains("\n* Noteworthy"_L1);
}

Result<Converted> fromNews(const DialectInput &input)
{
    QStringList lines = input.lines();
    static const Pattern outline(
        uR"(\A\* (?=(?:Noteworthy|Changes|Version|Release|Overview)|[\w-]+-v?\d[\d.]*\s*(?:\(.*\))?\z))"_s);
    static const Pattern quoted(uR"(`([^`'\n]{1,200})')"_s);
    static const Pattern stars(uR"(\A\*{2,3} )"_s);
    Converted converted;
    for (int number = 1; number <= lines.size(); ++number) {
        QString &line = lines[number - 1].remove(u'\f');
        const QString title = outline.removeFrom(line);
        const bool standsApart = number == 1 || lines.at(number - 2).trimmed().isEmpty();
        auto heading = standsApart && !title.isEmpty() && title.front().isLetterOrNumber()
            ? readReleaseHeading(title != line && title.contains("?.?"_L1) ? u"Unreleased"_s : title)
            : std::nullopt;
        if (heading && (!heading->named || title != line || !heading->date.isNull())) {
            converted.releases.insert(number, *heading);
            line = u"# "_s + title;
        } else {
            line = isUnderline(line)
                ? QString()
                : stars.replaceIn(quoted.replaceIn(line, uR"(`\1`)"), line.startsWith("***"_L1) ? u"  - "_s : u"- "_s);
        }
    }
    converted.markdown = lines.join(u'\n').toUtf8();
    return converted.releases.isEmpty() ? fromSiteMarkdown(input) : converted;
}

} // namespace relscope
