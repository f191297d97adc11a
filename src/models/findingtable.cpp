#include "models/findingtable.h"

#include "markdown/markdown.h"
#include "models/impacttables.h"
#include "present/factphrases.h"
#include "present/findinggroups.h"
#include "present/findingphrases.h"
#include "present/inventoryphrases.h"
#include "present/messages.h"
#include "present/richtext.h"
#include "present/tr.h"

namespace relscope {
namespace {

Tone effectTone(Effect effect)
{
    constexpr std::array tones{Tone::Danger, Tone::Warning, Tone::Info, Tone::Muted};
    return tones.at(size_t(effect));
}

QString effectText(const Finding &finding)
{
    return finding.isCertain() ? effectLabel(finding.what.effect) : Tr::tr("%1?").arg(effectLabel(finding.what.effect));
}

QString placeMarkdown(const Finding &finding)
{
    QStringList parts{markdownCode(pathAndLine(finding.file, finding.line)),
                      escapeMarkdown(findingObjectText(finding))};
    if (!finding.identity.keys.isEmpty())
        parts.append(markdownCode(finding.identity.keys));
    parts.removeAll(QString());
    return parts.join(u" › "_s);
}

/// It shows nothing of the user's file but names, since the lines around a finding may hold passwords.
Record findingRecord(const Plan &plan, const PlanItem &item, const QString &shortPath)
{
    const Catalog &catalog = *plan.comparison->catalog;
    const Changelog &changelog = catalog.changelog();
    const Finding &finding = plan.finding(item);
    const Watch &what = finding.what;
    QStringList paragraphs{u"**%1** · "_s.arg(effectLabel(what.effect)) + findingMarkdown(changelog, what),
                           escapeMarkdown(textOf(what.doubt)), placeMarkdown(finding),
                           escapeMarkdown(findingBasisText(catalog, what))};
    Cell place = Cell::plain(pathAndLine(shortPath, finding.line));
    place.tip = finding.file;
    Record record{{place, Cell::plain(findingObjectText(finding)), Cell::code(finding.excerpt),
                   Cell::label(effectText(finding), effectTone(what.effect), textOf(what.doubt)),
                   Cell::plain(findingRelease(changelog, what)), traceCell(what.subject.replacement)}};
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
    record.copyable = {{Tr::tr("Copy File and Line"), pathAndLine(finding.file, finding.line)}};
    record.item = item.ref;
    record.subject = {what.subject.type, what.subject.name};
    record.searchable = what.subject.name + u'\n' + finding.file;
    return record;
}

/// "Removed in v1.25.0 · Possible"
Cell changeRemark(const Changelog &changelog, const Finding &finding)
{
    const Watch &what = finding.what;
    const QString change = (what.isCarriedForward() ? Tr::tr("%1 since %2") : Tr::tr("%1 in %2"))
                               .arg(findingChangeLabel(what), findingRelease(changelog, what));
    Cell remark = Cell::plain(finding.isCertain() ? change : change + u" · "_s + Tr::tr("Possible"));
    remark.content.append({u" · "_s});
    remark.content.append(StyledText::link(Tr::tr("Trace"), traceCell(what.subject.name).content.spans.value(0).url));
    return remark;
}

void addConflicts(RecordTable &table, const Plan &plan)
{
    if (!plan.audit->conflicts.isEmpty())
        table.groups.append(
            {skewTitle(), {}, true, Cell::plain(skewAdvice(*plan.comparison, plan.audit->conflicts.first()))});
    for (const PlanItem &item : plan.conflicts()) {
        const SkewConflict &conflict = plan.conflict(item);
        const Cell effect = Cell::label(Tr::tr("Unsupported"), conflict.isClient ? Tone::Muted : Tone::Danger);
        Record record{
            {Cell::plain(skewSubject(conflict)),
             Cell::plain(textOf(abridged(conflict.where))),
             {},
             effect,
             Cell::plain(plan.comparison->changelog().versionText(plan.comparison->hops[conflict.hop].to)),
             Cell::plain((conflict.isTooNew() ? u"≤ "_s + conflict.newest.text() : u"≥ "_s + conflict.oldest.text()))},
            u"**%1**\n\n%2"_s.arg(escapeMarkdown(skewAdvice(*plan.comparison, conflict)),
                                  escapeMarkdown(conflict.where.join(", "_L1)))};
        record.item = item.ref;
        table.add(skewTitle(), record);
    }
}

void addUnchecked(RecordTable &table, const Inventory &inventory)
{
    for (const SkippedFile &file : inventory.skipped) {
        const QString why = textOf(causeOf(file.reason));
        table.add(Tr::tr("Not checked"),
                  {{Cell::plain(file.path.section(u'/', -3)), Cell::plain(why, Tone::Muted), {}, {}, {}, {}},
                   escapeMarkdown(textOf(Message(Code::NotChecked, why, file.path)))},
                  table.records.isEmpty());
    }
}

} // namespace

RecordTable findingTable(const Plan &plan)
{
    RecordTable table{{{Tr::tr("Where"), 0},
                       {Tr::tr("Object"), 0},
                       {Tr::tr("Use"), 31},
                       {Tr::tr("Effect"), 15},
                       {Tr::tr("Release"), 10},
                       {Tr::tr("Instead"), 20},
                       {Tr::tr("Review"), 13}}};
    table.marksGroups = true;
    addConflicts(table, plan);
    QStringList paths;
    std::ranges::transform(plan.audit->findings, std::back_inserter(paths), &Finding::file);
    const QHash<QString, QString> shortPaths = distinguishingPaths(paths);
    for (const FindingGroup &group : findingGroups(plan)) {
        const Finding &first = plan.finding(group.items.first());
        const bool isByChange = plan.grouping == FindingGrouping::Change;
        table.groups.append({group.title,
                             {},
                             !isByChange || !first.what.isCarriedForward(),
                             isByChange ? changeRemark(plan.comparison->changelog(), first) : Cell()});
        for (const PlanItem &item : group.items)
            table.add(group.title, findingRecord(plan, item, shortPaths.value(plan.finding(item).file)));
    }
    addUnchecked(table, *plan.audit->inventory);
    return table;
}

} // namespace relscope
