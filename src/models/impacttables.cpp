#include "models/impacttables.h"

#include "markdown/markdown.h"
#include "present/factphrases.h"
#include "present/impactphrases.h"
#include "present/labels.h"
#include "present/phrases.h"
#include "present/richtext.h"
#include "present/tr.h"

namespace relscope {
namespace {

QString impactMarkdown(const Catalog &catalog, const Impact &impact)
{
    QStringList parts{markdownCode(impact.subject.name) + u" – "_s
                      + escapeMarkdown(kindText(impact.subject, impact.fact))};
    if (impact.fact && !impact.fact->steps.isEmpty()) {
        parts.append(stepsMarkdown(catalog.facts(), *impact.fact));
    } else {
        QString steps;
        for (const Event &event : impact.events)
            steps += u"- %1: %2\n"_s.arg(escapeMarkdown(catalog.versionOf(event.note).text()),
                                         subjectChangeLabel(event.subject.change, event.subject.stage));
        parts.append(steps);
    }
    if (impact.contradicted)
        parts.append(escapeMarkdown(contradictionText(catalog.changelog(), impact.contradicted->note)));
    if (impact.byFact && !impact.note)
        parts.append(Tr::tr("No note mentions this change."));
    return parts.join("\n\n"_L1);
}

Record impactRecord(const Catalog &catalog, const Impact &impact)
{
    const Subject &subject = impact.subject;
    const Tone tone = impact.undone    ? Tone::Warning
        : impact.byFact && impact.fact ? stepTone(*impact.fact)
                                       : changeTone(subject.change);
    const bool isUntold = impact.contradicted || (impact.byFact && !impact.note);
    Record record{{traceCell(subject.name), Cell::plain(kindText(subject, impact.fact), Tone::Muted),
                   Cell::label(impactLabel(catalog.changelog(), impact), tone),
                   Cell::plain(impactRelease(catalog.changelog(), impact)), traceCell(subject.replacement),
                   Cell::plain(catalog.facts().isEmpty() ? QString() : impactBasisLabel(impact),
                               isUntold ? Tone::Warning : Tone::Muted),
                   Cell::plain(impact.notes.isEmpty() ? QString() : QString::number(impact.notes.size()), Tone::Muted)},
                  impactMarkdown(catalog, impact),
                  {},
                  impact.notes};
    if (!impact.notes.isEmpty())
        record.source = catalog.note(impact.notes.first()).source;
    record.followsNotes = !impact.notes.isEmpty();
    record.subject = {subject.type, subject.name};
    return record;
}

} // namespace

Cell traceCell(const QString &name)
{
    Cell cell = Cell::code(name);
    cell.content.spans += StyledText::link(name, AppLink::to(AppLink::Action::Trace, name)).spans;
    return cell;
}

Tone changeTone(SubjectChange change)
{
    constexpr std::array tones{Tone::Danger, Tone::Danger, Tone::Warning, Tone::Info, Tone::Good, Tone::Muted};
    return tones.at(size_t(change));
}

Tone stepTone(const FactChange &change)
{
    const SubjectChange net = changeBetween(change.fact.type, change.before, change.after());
    const bool beginsDeprecated = net == SubjectChange::Added && change.after().standing != Standing::Present;
    return net == SubjectChange::Mentioned ? Tone::Info
                                           : changeTone(beginsDeprecated ? SubjectChange::Deprecated : net);
}

RecordTable impactTable(const Comparison &comparison)
{
    RecordTable table{{{Tr::tr("Name"), 0},
                       {Tr::tr("Type"), 27},
                       {Tr::tr("Net change"), 30},
                       {Tr::tr("Release"), 11},
                       {Tr::tr("Instead"), 26},
                       {Tr::tr("Known from"), 17},
                       {Tr::tr("Notes"), 6}}};
    for (const Impact &impact : impactOf(comparison))
        table.add(impactGroupTitle(impact), impactRecord(*comparison.catalog, impact), !impact.isIdle());
    return table;
}

RecordTable stepTable(const Catalog &catalog, const Trace &trace)
{
    RecordTable table{{{Tr::tr("When"), 13},
                       {Tr::tr("Change"), 0},
                       {Tr::tr("Type"), 0},
                       {Tr::tr("Known from"), 34},
                       {Tr::tr("Note"), 18}}};
    for (const auto &[change, note] : trace.steps) {
        const FactState step = change.after();
        const QString kind = kindText(subjectOf(change), change);
        Record record{{Cell::plain(whenText(step)),
                       Cell::label(stepText(change.fact.type, change.before, step), stepTone(change)),
                       Cell::plain(kind, Tone::Muted), Cell::plain(knownText(catalog.facts(), step), Tone::Muted),
                       note ? Cell::plain(noteReference(catalog.changelog(), *note))
                            : Cell::plain(step.isBaseline() ? QString() : Tr::tr("In no note"), Tone::Warning)},
                      markdownCode(change.fact.name) + u" – "_s + escapeMarkdown(kind) + u"\n\n"_s
                          + stepsMarkdown(catalog.facts(), change)};
        if (note) {
            record.source = catalog.note(*note).source;
            record.notes = {*note};
        }
        table.add({}, record);
    }
    return table;
}

} // namespace relscope
