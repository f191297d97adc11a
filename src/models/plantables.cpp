#include "models/plantables.h"

#include "markdown/markdown.h"
#include "present/labels.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/reviewphrases.h"
#include "present/richtext.h"
#include "present/tr.h"

namespace relscope {
namespace {

Cell traceCell(const QString &name)
{
    Cell cell = Cell::code(name);
    cell.content.spans += StyledText::link(name, AppLink::to(AppLink::Action::Trace, name)).spans;
    return cell;
}

/// A deep path would push the file's own name out of its column.
QString lastPartsOf(const QString &path)
{
    return path.section(u'/', -2);
}

} // namespace

Tone changeTone(SubjectChange change)
{
    constexpr std::array tones{Tone::Danger, Tone::Danger, Tone::Warning, Tone::Info, Tone::Good, Tone::Muted};
    return tones.at(size_t(change));
}

RecordTable impactTable(const Comparison &comparison)
{
    const Catalog &catalog = *comparison.catalog;
    RecordTable table{{{Tr::tr("Name"), 0},
                       {Tr::tr("Type"), 26},
                       {Tr::tr("Net change"), 32},
                       {Tr::tr("Release"), 13},
                       {Tr::tr("Instead"), 0},
                       {Tr::tr("Notes"), 6}}};
    for (const Impact &impact : impactOf(comparison)) {
        const Subject &subject = impact.net.subject;
        const SubjectChange group = impact.undone.value_or(impact.net).subject.change;
        QString steps;
        for (const Event &event : impact.events)
            steps += u"- %1: %2\n"_s.arg(escapeMarkdown(catalog.versionOf(event.note).text()),
                                         subjectChangeLabel(event.subject.change, event.subject.stage));
        Record record{{traceCell(subject.name), Cell::plain(subjectKindText(subject), Tone::Muted),
                       Cell::label(impactLabel(catalog, impact), impact.undone ? Tone::Warning : changeTone(group)),
                       Cell::plain(catalog.versionOf(impact.net.note).text()), traceCell(subject.replacement),
                       Cell::plain(QString::number(impact.notes().size()), Tone::Muted)},
                      markdownCode(subject.name) + u"\n\n"_s + steps,
                      catalog.note(impact.net.note).source,
                      impact.notes()};
        record.followsNotes = true;
        table.add(subjectChangeLabel(group), record, group != SubjectChange::Mentioned);
    }
    return table;
}

RecordTable findingTable(const Plan &plan)
{
    const Changelog &changelog = plan.comparison->changelog();
    RecordTable table{{{Tr::tr("File"), 34},
                       {Tr::tr("Object"), 26},
                       {Tr::tr("Name"), 0},
                       {Tr::tr("Change"), 18},
                       {Tr::tr("Release"), 11},
                       {Tr::tr("Instead"), 0},
                       {Tr::tr("Review"), 14}}};
    for (const PlanItem &item : plan.findings()) {
        const Finding &finding = plan.finding(item);
        const Subject &subject = finding.what.subject;
        const QString place = finding.file + u':' + QString::number(finding.line);
        Record record{{Cell::plain(lastPartsOf(place)), Cell::plain(objectOf(finding)), traceCell(subject.name),
                       Cell::label(findingChangeLabel(subject), changeTone(subject.change)),
                       Cell::plain(changelog.versionText(finding.what.release)), traceCell(subject.replacement)},
                      QStringList{findingMarkdown(changelog, finding), escapeMarkdown(textOf(finding.what.doubt)),
                                  markdownCode(place)}
                          .join("\n\n"_L1)};
        if (const auto &note = finding.what.note) {
            record.source = changelog.notes[*note].source;
            record.notes = {*note};
        } else {
            record.markdown += u"\n\n"_s + Tr::tr("From the project's guide to removed APIs; no note names it.");
        }
        record.copyable = {{Tr::tr("Copy File and Line"), place}};
        record.item = item.ref;
        record.userFile = finding.file;
        record.userLine = finding.line;
        table.add(finding.isCertain() ? Tr::tr("Certain") : Tr::tr("Possible"), record);
    }
    for (const SkippedFile &file : plan.audit->skipped) {
        const QString why = textOf(causeOf(file.reason));
        table.add(Tr::tr("Not checked"),
                  {{Cell::plain(lastPartsOf(file.path)), {}, Cell::plain(why, Tone::Muted), {}, {}, {}},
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
