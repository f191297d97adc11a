#include "report/csvwriter.h"

#include "base/pattern.h"
#include "present/links.h"
#include "present/messages.h"
#include "present/reviewphrases.h"
#include "present/tr.h"
#include "report/textwriter.h"

namespace relscope {
namespace {

QString csvField(const QString &value)
{
    // A spreadsheet's cell holds 32,767 characters.
    constexpr qsizetype longestCell = 32000;
    QString field = withoutControls(value.size() > longestCell ? value.left(longestCell) + u'…' : value);
    const QStringView start = QStringView(field).trimmed().left(1);
    if (field.startsWith(u'\t') || (!start.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(start)))
        field.prepend(u'\'');
    // Where the list separator is a semicolon, a spreadsheet splits there and would find a new cell's start.
    static const Pattern laterCell(uR"((?<=[;\t])(?=[ "]*[=+@-]))"_s);
    field = laterCell.replaceIn(field, u"'"_s);
    if (std::ranges::any_of(field, [](QChar c) { return c == u'"' || c == u',' || c == u';' || c == u'\n'; }))
        field = u'"' + field.replace(u'"', "\"\""_L1).replace(u'\n', "\r\n"_L1) + u'"';
    return field;
}

QString csvRow(const Catalog *catalog, const QString &section, Report::Datum datum, std::optional<NoteIndex> index = {})
{
    QStringList noteFields(6);
    if (index) {
        const Changelog &changelog = catalog->changelog();
        const Note &note = changelog.notes[*index];
        QStringList pulls;
        for (const int pull : note.pulls)
            pulls.append(QString::number(pull));
        const auto flag = [](bool set) { return set ? u"true"_s : u"false"_s; };
        noteFields = {pulls.join(u' '), note.authors.join(u' '),     note.sigs.join(u' '),
                      note.component,   flag(note.actionRequired()), flag(catalog->breakage(*index).mayBreak())};
        datum = {u"note"_s,
                 changelog.idOf(*index),
                 kindId(note.kind),
                 {},
                 {},
                 changelog.versionText(note.release),
                 note.text,
                 note.pulls.isEmpty() ? QString() : Linker(changelog).pull(note.pulls.first()),
                 changelog.files[note.source.file].name,
                 note.source.firstLine,
                 datum.mark,
                 datum.markable};
    }
    QStringList fields{section,
                       datum.type,
                       datum.name,
                       datum.change,
                       datum.release,
                       datum.text,
                       datum.from,
                       datum.to,
                       datum.markable ? reviewStateId(datum.mark.state) : QString(),
                       commentText(datum.mark, Tongue::English)};
    fields << noteFields << datum.url << datum.file << (datum.line > 0 ? QString::number(datum.line) : QString())
           << datum.effect << datum.object << datum.helmRelease << datum.mark.owner
           << (catalog && datum.project.isEmpty() ? catalog->changelog().name : datum.project);
    std::ranges::transform(fields, fields.begin(), csvField);
    return fields.join(u',') + u"\r\n"_s;
}

QString csvRows(const Catalog *catalog, const QString &section, const Report::Block &block)
{
    QString rows;
    if (const auto *paragraph = std::get_if<Report::Paragraph>(&block); paragraph && paragraph->warning)
        rows += csvRow(catalog, section, {.type = u"warning"_s, .text = textOf(*paragraph->warning, Tongue::English)});
    if (const auto *table = std::get_if<Report::Table>(&block)) {
        for (const Report::Datum &datum : table->data)
            rows += csvRow(catalog, section, datum);
    }
    if (const auto *list = std::get_if<Report::List>(&block)) {
        for (const Report::Item &item : list->items) {
            if (item.note || !item.datum.type.isEmpty())
                rows += csvRow(catalog, section, item.datum, item.note);
        }
    }
    return rows;
}

} // namespace

QByteArray writeCsv(const Report &report)
{
    QString text =
        u"\uFEFFsection,type,name,change,release,text,from,to,state,comment,pulls,authors,sigs,component,action_required,may_break,url,file,line,effect,object,helm_release,owner,project\r\n"_s;
    for (const Report::Datum &datum : report.about)
        text += csvRow(report.catalog.get(), u"about"_s, datum);
    for (const Report::Section &section : report.sections) {
        for (const Report::Block &block : section.blocks)
            text += csvRows(report.catalogOf(section).get(), section.id, block);
    }
    return text.toUtf8();
}

} // namespace relscope
