#include "parse/dialects.h"

#include "base/literals.h"
#include "markdown/styledtext.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace relscope {
namespace {

bool isUnderline(const QString &line)
{
    return line.size() >= 3 && "=-~^#*+\"'"_L1.contains(line.front())
        && line.trimmed().count(line.front()) == line.trimmed().size();
}

QString inlineRst(QString line)
{
    static const std::array<std::pair<QRegularExpression, QString>, 11> rules{{
        {QRegularExpression(uR"((?<![ \t])[ \t]++\z)"_s), QString()},
        {QRegularExpression(uR"(\A\.\. _`?([^:`]+)`?: +(\S+))"_s), uR"([\1]: \2)"_s},
        {QRegularExpression(uR"(\A\s*\.\. .*)"_s), QString()},
        {QRegularExpression(uR"(:(?:pr|pull|issue|gh\w*):`#?(\d+)`)"_s), uR"(#\1)"_s},
        {QRegularExpression(uR"(:rfc:`(\d+)[^`]*`)"_s), uR"([RFC \1](https://www.rfc-editor.org/rfc/rfc\1))"_s},
        {QRegularExpression(uR"(:pep:`(\d+)[^`]*`)"_s), uR"([PEP \1](https://www.python.org/dev/peps/pep-\1/))"_s},
        {QRegularExpression(uR"(:(?:gh)?user:`([\w-]+)`)"_s), uR"(@\1)"_s},
        {QRegularExpression(uR"((?::\w{1,20}){1,2}:`[~!]?([^`<]+?)(?: <[^>`]*>)?`)"_s), uR"(`\1`)"_s},
        {QRegularExpression(uR"((?<!`)`([^`<]+?) *<([^>`]+)>`__?)"_s), uR"([\1](\2))"_s},
        {QRegularExpression(uR"((?<![`\w])`(\w[^`]*)`__?(?!\w))"_s), uR"([\1])"_s},
        {QRegularExpression(uR"(::\z)"_s), u":"_s},
    }};
    for (const auto &[pattern, replacement] : rules)
        line.replace(pattern, replacement);
    return line;
}

Converted fromRst(QStringList lines)
{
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
    return {lines.join(u'\n').toUtf8()};
}

const QRegularExpression &debianHeader()
{
    static const QRegularExpression header(uR"(\A\s*[a-z0-9][a-z0-9.+-]* \(([^ ()]+)\) ([^;\n]+);[^\n]*urgency=)"_s);
    return header;
}

Converted fromDebian(QStringList lines)
{
    static const QRegularExpression contributor(uR"(\A  \[ (.+) \]\s*\z)"_s);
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
            line.replace(contributor, uR"(## \1)"_s);
        }
    }
    converted.markdown = lines.join(u'\n').toUtf8();
    return converted;
}

/// Text without Markdown headings, whose releases are lines at the left margin.
std::optional<Converted> fromNews(QStringList lines)
{
    static const QRegularExpression outline(uR"(\A\* (?=(?:Noteworthy|Changes|Version|Release|Overview)))"_s);
    static const QRegularExpression quoted(uR"(`([^`'\n]{1,200})')"_s);
    static const QRegularExpression stars(uR"(\A\*{2,3} )"_s);
    Converted converted;
    for (int number = 1; number <= lines.size(); ++number) {
        QString &line = lines[number - 1].remove(u'\f');
        const QString title = QString(line).remove(outline);
        const bool standsApart = number == 1 || lines.at(number - 2).trimmed().isEmpty();
        auto heading = standsApart && !title.isEmpty() && title.front().isLetterOrNumber()
            ? readReleaseHeading(title != line && title.contains("?.?"_L1) ? u"Unreleased"_s : title)
            : std::nullopt;
        if (heading && (!heading->named || !heading->date.isNull())) {
            converted.releases.insert(number, *heading);
            line = u"# "_s + title;
        } else {
            line = isUnderline(line)
                ? QString()
                : line.replace(quoted, uR"(`\1`)"_s).replace(stars, line.startsWith("***"_L1) ? u"  - "_s : u"- "_s);
        }
    }
    converted.markdown = lines.join(u'\n').toUtf8();
    return converted.releases.isEmpty() ? std::nullopt : std::optional(converted);
}

} // namespace

std::optional<Converted> convertPlainText(const QString &fileName, const QByteArray &text)
{
    constexpr qsizetype sniffed = 65536;
    static const QRegularExpression markdownHeading(uR"((?m)^#{1,6} \S|^[^\s=-].*\n(?:={3,}|-{3,}) *$)"_s);
    static const QRegularExpression rstSign(uR"((?m)^\.\. [\w-]+::|:\w+:`|>`_|^[~^]{4,} *$)"_s);
    if (fileName.contains(".md"_L1, Qt::CaseInsensitive) && (text.startsWith('#') || text.contains("\n#")))
        return std::nullopt;
    const QString head = QString::fromUtf8(QByteArrayView(text).left(sniffed));
    const auto lines = [&text] { return QString::fromUtf8(text).split(u'\n'); };
    if (debianHeader().match(head).hasMatch())
        return fromDebian(lines());
    if (fileName.contains(".rst"_L1, Qt::CaseInsensitive)
        || (!head.contains("\n## "_L1) && !head.contains("\n# "_L1) && rstSign.match(head).hasMatch()))
        return fromRst(lines());
    return markdownHeading.match(head).hasMatch() && !head.contains("\n* Noteworthy"_L1) ? std::nullopt
                                                                                         : fromNews(lines());
}

QByteArray withReleaseTitlesApart(const QByteArray &markdown)
{
    if (!markdown.contains("\n===") && !markdown.contains("\n---"))
        return markdown;
    QByteArrayList lines = markdown.split('\n');
    bool inFence = false;
    for (qsizetype i = 1; i + 1 < lines.size(); ++i) {
        inFence = inFence != lines.at(i - 1).startsWith("```");
        const QByteArray &below = lines.at(i + 1);
        const bool underlined =
            (below.startsWith("===") || below.startsWith("---")) && isUnderline(QString::fromUtf8(below));
        const QByteArray &title = lines.at(i);
        if (inFence || !underlined || lines.at(i - 1).trimmed().isEmpty() || title.isEmpty()
            || QByteArrayView(" \t#*+-").contains(title.front())
            || !readReleaseHeading(plainText(QString::fromUtf8(title)))) {
            continue;
        }
        lines[i].prepend(below.startsWith('=') ? "# " : "## ");
        lines[i + 1].clear();
    }
    return lines.join('\n');
}

Result<Converted> convertGitHubReleases(const QByteArray &json)
{
    static const QRegularExpression fence(uR"((?m)^```)"_s);
    QJsonParseError error;
    const QJsonArray releases = QJsonDocument::fromJson(json, &error).array();
    if (error.error != QJsonParseError::NoError)
        return Failure(Code::BrokenJson, json.left(error.offset).count('\n') + 1, error.errorString());

    Converted converted;
    int line = 1;
    for (const auto &value : releases) {
        const QJsonObject release = value.toObject();
        const QString tag = release["tag_name"_L1].toString().simplified();
        if (tag.isEmpty() || release["draft"_L1].toBool())
            continue;
        auto heading = readReleaseHeading(tag);
        heading = heading ? heading : readReleaseHeading(release["name"_L1].toString());
        if (!heading) {
            converted.problems.append(Message(Code::TagIsNoVersion, tag));
            heading = {Version::named(tag)};
        }
        heading->date = findDate(release["published_at"_L1].toString().section(u'T', 0, 0));
        // What one body leaves open must not swallow the next release.
        QString body = release["body"_L1].toString().replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
        if (body.count(fence) % 2 == 1)
            body += u"\n```"_s;
        if (body.lastIndexOf("<!--"_L1) > body.lastIndexOf("-->"_L1))
            body += u" -->"_s;
        const QString page = release["html_url"_L1].toString().simplified();
        const QString text =
            u"# %1\n\n%2\n\n%3\n\n"_s.arg(tag, page.isEmpty() ? page : u"[GitHub](%1)"_s.arg(page), body);
        converted.releases.insert(line, *heading);
        converted.markdown += text.toUtf8();
        line += int(text.count(u'\n'));
    }
    if (converted.releases.isEmpty())
        return Failure(Code::NoPublishedReleases);
    return converted;
}

} // namespace relscope
