#include "models/plantables.h"

#include "base/tr.h"
#include "markdown/markdown.h"
#include "present/labels.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/richtext.h"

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

RecordTable findingTable(const Changelog &changelog, const Audit &audit)
{
    RecordTable table{{{Tr::tr("File"), 34},
                       {Tr::tr("Name"), 0},
                       {Tr::tr("Change"), 18},
                       {Tr::tr("Release"), 11},
                       {Tr::tr("Instead"), 0},
                       {Tr::tr("Review"), 14}}};
    for (const Finding &finding : audit.findings) {
        const Subject &subject = finding.what.subject;
        const QString place = finding.file + u':' + QString::number(finding.line);
        Record record{{Cell::plain(lastPartsOf(place)), traceCell(subject.name),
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
        record.mark = MarkIndex().of(finding);
        record.userFile = finding.file;
        record.userLine = finding.line;
        table.add(finding.isCertain() ? Tr::tr("Certain") : Tr::tr("Possible"), record);
    }
    return table;
}

RecordTable markTable(const Plan &plan)
{
    RecordTable table{{{Tr::tr("Release"), 13}, {Tr::tr("What"), 0}, {Tr::tr("Comment"), 0}, {Tr::tr("Review"), 14}}};
    const QList<Mark> stray = plan.strayMarks();
    const auto add = [&](const QString &group, const Mark &mark) {
        Record record{{Cell::plain(mark.release), Cell::plain(mark.text), Cell::plain(mark.comment)},
                      escapeMarkdown(mark.text)};
        if (const auto note = plan.marks->noteOf(mark.key))
            record = {record.cells, {}, plan.comparison->catalog->note(*note).source, {*note}};
        record.mark = mark;
        table.add(group, record);
    };
    for (const Mark &mark : stray)
        add(strayMarksTitle(), mark);
    for (const ReviewState state :
         {ReviewState::Todo, ReviewState::Unreviewed, ReviewState::Done, ReviewState::NotRelevant}) {
        for (const Mark &mark : plan.marks->marks()) {
            if (mark.state == state && !std::ranges::binary_search(stray, mark.key, {}, &Mark::key))
                add(reviewStateLabel(state), mark);
        }
    }
    return table;
}

} // namespace relscope
