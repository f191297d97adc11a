#include "parse/dialects/tomlnotes.h"

#include "base/pattern.h"
#include "parse/dialects/tomllibrary.h"

namespace relscope {
namespace {

constexpr int deepestToml = 64;

QString tomlText(const toml::node_view<const toml::node> &node)
{
    return QString::fromStdString(node.value_or(std::string()));
}

/// The library limits the nesting of values, but follows a dotted key to any depth.
bool hasEndlessKey(const QByteArray &text)
{
    static const Pattern parts(
        uR"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){%1})"_s.arg(deepestToml));
    return occursIn(QString::fromUtf8(text), parts);
}

QString itemsOfTable(const toml::table &table)
{
    QString items;
    for (const auto &[key, entry] : table) {
        const toml::node_view<const toml::node> note(entry);
        QStringList parts{tomlText(note), tomlText(note["title"]), tomlText(note["description"])};
        parts.removeAll(QString());
        if (!parts.isEmpty())
            items += u"- "_s + parts.join("\n\n"_L1).trimmed().replace(u'\n', "\n  "_L1) + u'\n';
    }
    return items;
}

} // namespace

bool isTomlNotes(const DialectInput &input)
{
    return input.endsIn({".toml"_L1});
}

Result<Converted> fromTomlNotes(const DialectInput &input)
{
    if (hasEndlessKey(input.text))
        return asProse(input, Message(Code::DataTooDeep, deepestToml));
    const toml::parse_result parsed = toml::parse(std::string_view(input.text));
    if (!parsed)
        return asProse(input, Message(Code::TomlInvalid, parsed.error().source().begin.line));

    const toml::table &release = parsed.table();
    QString markdown;
    for (const char *key : {"preface", "summary", "description", "notes", "changes"})
        markdown += release[key].is_string() ? tomlText(release[key]) + u"\n\n"_s : QString();
    for (const auto &[key, title] : {std::pair("breaking", "Breaking changes"_L1), std::pair("notes", "Notes"_L1)}) {
        const toml::table *table = release[key].as_table();
        if (const QString items = table ? itemsOfTable(*table) : QString(); !items.isEmpty())
            markdown += u"## %1\n\n%2\n"_s.arg(title, items);
    }
    if (markdown.trimmed().isEmpty())
        return asProse(input, Message(Code::ShapeUnknown));
    return Converted{.markdown = markdown.toUtf8(),
                     .about = {.date = findDate(tomlText(release["date"])),
                               .flaggedPrerelease = release["pre_release"].value_or(false)},
                     .replacesFile = true};
}

} // namespace relscope
