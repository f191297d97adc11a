#include "parse/dialects/sitemarkdown.h"

#include "base/pattern.h"
#include "parse/dialects/callouts.h"
#include "parse/dialects/repairs.h"

namespace relscope {
namespace {

void takeFrontMatter(QByteArrayList &lines, Converted &converted)
{
    static const Pattern field(uR"(\A([\w-]+) *[:=] *["']?(.*?)["']? *\z)"_s);
    const QByteArray mark = lines.first().trimmed();
    const qsizetype end = mark == "---" || mark == "+++" ? lines.indexOf(mark, 1) : -1;
    if (end < 0 || !field.match(QString::fromUtf8(lines.at(1))).hasMatch())
        return;
    for (qsizetype i = 0; i <= end; ++i) {
        const auto match = field.match(QString::fromUtf8(std::exchange(lines[i], {})));
        const QString key = match.captured(1).toLower();
        if (key == "title"_L1)
            converted.title = match.captured(2);
        else if (key == "date"_L1 || key == "publishdate"_L1)
            converted.about.date = findDate(match.captured(2).section(u'T', 0, 0));
    }
}

/// Shortcodes, Liquid tags, MDX comments, imports and the anchors of headings say nothing to a reader.
QByteArray withoutTags(const QByteArray &line)
{
    static const Pattern version(
        uR"(\{\{[<%] *(?:gloss|version|badge)\w* +\x22?([^\x22{}<>%]{1,60}?)\x22? *[>%]\}\})"_s);
    static const Pattern tag(
        uR"(`[^`]*+`(*SKIP)(*FAIL)|\{\{[<%][^{}]{0,400}?[>%]\}\}|\{%[^{}]{0,400}?%\}| *\{: ?[.#][^{}]{0,100}\}| \{#[\w.-]++\} *\z)"
        uR"(| ?<[A-Z]\w++ \w++=[^<>]{1,200}/>|\Aimport \S++ from ['"]\S+\z|\A *:::+ *\z|(?<!\{)\{/\*[^{}]{0,400}?\*/\})"_s);
    static const Pattern admonition(uR"(\A( *):::+(\w++)(?:\[(.*)\]| +(.*))?\z)"_s);

    const QString text = tag.removeFrom(version.replaceIn(QString::fromUtf8(line), uR"(\1)"));
    const auto box = admonition.match(text);
    if (!box.hasMatch())
        return text.toUtf8();
    return (box.captured(1) + calloutLabel(box.captured(2), {}) + u' ' + box.captured(3) + box.captured(4)).toUtf8();
}

/// One that is never closed stays as text.
void removeLongMdxComments(QByteArrayList &lines)
{
    Fences fences;
    qsizetype opener = -1;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QByteArrayView line = QByteArrayView(lines.at(i)).trimmed();
        if (opener < 0 && !fences.isCode(lines.at(i)) && line.startsWith("{/*"))
            opener = i;
        if (opener < 0 || !line.contains("*/}"))
            continue;
        if (opener < i) {
            lines[i] = line.sliced(line.indexOf("*/}") + 3).toByteArray();
            std::fill(lines.begin() + opener, lines.begin() + i, QByteArray());
        }
        opener = -1;
    }
}

void removeSiteMarkup(QByteArrayList &lines)
{
    static const Pattern box(uR"(\A(?:!!!|\?\?\?\+?|===) +(?=["a-z])(\w*+) *\x22?(.*?)\x22? *\z)"_s);
    Fences fences;
    bool inBox = false;
    for (QByteArray &line : lines) {
        // What MkDocs shows in a box or a tab is indented, and would read as code.
        inBox = inBox && (line.startsWith("    ") || line.trimmed().isEmpty());
        if (inBox)
            line = line.mid(4);
        if (fences.isCode(line))
            continue;
        if (const QByteArrayView start = QByteArrayView(line).left(3);
            start == "!!!" || start == "???" || start == "===") {
            const auto match = box.match(QString::fromUtf8(line));
            line = match.hasMatch() ? calloutLabel(match.captured(1), match.captured(2)).toUtf8() : line;
            inBox = inBox || match.hasMatch();
        }
        if (holds(line, "{") || holds(line, "/>") || holds(line, ":::") || line.startsWith("import "))
            line = withoutTags(line);
    }
}

} // namespace

Result<Converted> fromSiteMarkdown(const DialectInput &input)
{
    Converted converted;
    QByteArrayList lines = input.text.split('\n');
    takeFrontMatter(lines, converted);
    converted.problems = closeRunawayFences(lines);
    if (holds(input.text, "{/*"))
        removeLongMdxComments(lines);
    labelCallouts(lines);
    removeSiteMarkup(lines);
    setReleaseTitlesApart(lines);
    converted.markdown = lines.join('\n');
    return converted;
}

} // namespace relscope
