#include "models/plantables.h"

#include "markdown/markdown.h"
#include "models/impacttables.h"
#include "present/factphrases.h"
#include "present/findingphrases.h"
#include "present/labels.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/reviewphrases.h"
#include "present/richtext.h"
#include "present/tr.h"

namespace relscope {
namespace {

/// A deep path would push the file's own name out of its column.
QString lastPartsOf(const QString &path)
{
    return path.section(u'/', -2);
}

Tone effectTone(Effect effect)
{
    constexpr std::array tones{Tone::Danger, Tone::Warning, Tone::Info, Tone::Muted};
    return tones.at(size_t(effect));
}

Record findingRecord(const Catalog &catalog, const Finding &finding)
{
    const Changelog &changelog = catalog.changelog();
    const Watch &what = finding.what;
    const QString place = finding.file + u':' + QString::number(finding.line);
    QStringList paragraphs{u"**%1** · "_s.arg(effectLabel(what.effect)) + findingMarkdown(changelog, what),
                           escapeMarkdown(textOf(what.doubt)),
                           markdownCode(place) + u" · "_s + escapeMarkdown(findingBasisText(catalog, what))};
    Record record{{Cell::plain(lastPartsOf(place)), Cell::plain(finding.identity.objectName()),
                   traceCell(what.subject.name), Cell::label(effectLabel(what.effect), effectTone(what.effect)),
                   Cell::plain(findingChangeLabel(what)), Cell::plain(findingRelease(changelog, what)),
                   traceCell(what.subject.replacement)}};
    if (what.note) {
        record.source = changelog.notes[*what.note].source;
        record.notes = {*what.note};
    }
    if (what.contradicted) {
        paragraphs.append(escapeMarkdown(contradictionText(changelog, *what.contradicted)));
        appendUnique(record.notes, *what.contradicted);
    }
    record.markdown = paragraphs.join("\n\n"_L1);
    record.sortKeys.insert(3, -gravityOf(what.effect));
    record.copyable = {{Tr::tr("Copy File and Line"), place}};
    record.userFile = finding.file;
    record.userLine = finding.line;
    return record;
}

} // namespace

RecordTable findingTable(const Plan &plan)
{
    RecordTable table{{{Tr::tr("File"), 30},
                       {Tr::tr("Object"), 22},
                       {Tr::tr("Name"), 0},
                       {Tr::tr("Effect"), 15},
                       {Tr::tr("Change"), 20},
                       {Tr::tr("Release"), 11},
                       {Tr::tr("Instead"), 0},
                       {Tr::tr("Review"), 13}}};
    for (const PlanItem &item : plan.findings()) {
        const Finding &finding = plan.finding(item);
        Record record = findingRecord(*plan.comparison->catalog, finding);
        record.item = item.ref;
        table.add(findingGroupTitle(finding), record);
    }
    for (const SkippedFile &file : plan.audit->skipped) {
        const QString why = textOf(causeOf(file.reason));
        table.add(Tr::tr("Not checked"),
                  {{Cell::plain(lastPartsOf(file.path)), {}, Cell::plain(why, Tone::Muted), {}, {}, {}, {}},
                   escapeMarkdown(textOf(Message(Code::NotChecked, why, file.path)))});
    }
    return table;
}

RecordTable markTable(const Plan &plan)
{
    RecordTable table{{{Tr::tr("Where"), 44}, {Tr::tr("What"), 0}, {Tr::tr("Comment"), 0}, {Tr::tr("Review"), 14}}};
    const auto recordOf = [](const Mark &mark) {
        return Record{{Cell::plain(markPlace(mark)), Cell::plain(mark.text), Cell::plain(commentText(mark))},
                      escapeMarkdown(mark.text)};
    };
    for (const Mark &mark : plan.strayMarks()) {
        Record record = recordOf(mark);
        record.strayKey = mark.key;
        table.add(strayMarksTitle(), record);
    }
    for (const ReviewState state :
         {ReviewState::Todo, ReviewState::Unreviewed, ReviewState::Done, ReviewState::NotRelevant}) {
        for (const PlanItem &item : plan.marks->marks().isEmpty() ? PlanItems() : plan.items) {
            if (item.state != state || plan.markOn(item).isBlank())
                continue;
            Record record = recordOf(plan.markOn(item));
            if (item.isNote())
                record = {record.cells,
                          escapeMarkdown(rewordingRemark(*plan.marks, item.ref)),
                          plan.comparison->catalog->note(item.note()).source,
                          {item.note()}};
            record.item = item.ref;
            table.add(reviewStateLabel(state), record);
        }
    }
    return table;
}

} // namespace relscope
