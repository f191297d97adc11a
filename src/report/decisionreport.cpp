#include "report/decisionreport.h"

#include "base/pattern.h"
#include "markdown/markdown.h"
#include "present/addonphrases.h"
#include "present/entryphrases.h"
#include "present/findingphrases.h"
#include "present/inventoryphrases.h"
#include "present/labels.h"
#include "present/phrases.h"
#include "present/readiness.h"
#include "present/reviewphrases.h"
#include "present/richtext.h"
#include "present/riskphrases.h"
#include "present/sourcephrases.h"
#include "present/tr.h"
#include "report/notereport.h"
#include "report/stackreport.h"

#include <QTimeZone>

namespace relscope {
namespace {

constexpr int lineOfEntry = 150;

/// Today, unless the environment fixes a day, so that a report can be made again byte for byte.
QDate dateOfReport()
{
    bool isFixed = false;
    const qint64 seconds = qgetenv("SOURCE_DATE_EPOCH").toLongLong(&isFixed);
    return isFixed ? QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::UTC).date() : QDate::currentDate();
}

/// A list, a quotation or code cannot start in the middle of a line.
QString afterLabel(const QString &label, const QString &markdown)
{
    static const Pattern block(uR"(\A\s*(?:[-*+] |\d+[.)] |[>#|]|```|~~~))"_s);
    return strong(escapeMarkdown(label)) + (occursIn(markdown, block) ? u"\n\n"_s : u" · "_s) + markdown;
}

bool isDismissed(const PlanEntry &entry)
{
    return std::ranges::count(entry.items, ReviewState::NotRelevant, &PlanItem::state) == entry.items.size();
}

class DecisionReporter
{
public:
    explicit DecisionReporter(const Plan &plan)
        : m_plan(plan)
        , m_whole(plan.searchedFor({}))
        , m_changelog(plan.comparison->changelog())
        , m_agenda(agendaOf(plan))
        , m_wholeAgenda(plan.search.isEmpty() ? m_agenda : agendaOf(m_whole))
    {
    }

    Report build(bool withAppendix) const
    {
        const Readiness readiness = readinessOf(m_whole, m_wholeAgenda);
        const QString upgrade = Tr::tr("%1: %2").arg(m_changelog.name, headline(*m_plan.comparison));
        const int others = int(m_plan.members.size());
        const QString title =
            others == 0 ? upgrade : Tr::tr("%1, with %Ln more project(s)", nullptr, others).arg(upgrade);
        Report report{others == 0 ? m_plan.comparison->catalog : nullptr,
                      m_plan.details.title.isEmpty() ? title : m_plan.details.title, facts(readiness)};
        report.verdict = readiness.verdict;
        report.add(u"warnings"_s, Tr::tr("Warnings"), warnings(m_plan.warnings));
        report.add(u"addons"_s, addonsTitle(), addonTableBlocks(m_plan) + notesLeftOutBlocks(m_plan));
        report.add(u"order"_s, Tr::tr("Order"), orderBlocks(m_whole, m_wholeAgenda));
        addFrontLists(report);
        for (Report::Section &section : report.sections)
            section.isFront = true;
        for (const AgendaGroup &group : m_agenda.steps)
            addSteps(report, group);
        report.add(u"addons"_s, Tr::tr("How the add-ons were judged"), addonDetailBlocks(m_plan, false), true);
        report.add(u"unrecognised"_s, unrecognisedTitle(), unrecognisedBlocks(m_plan), true);
        report.add(u"left-out"_s, Tr::tr("Not listed above"), leftOut(withAppendix));
        if (withAppendix)
            addAppendix(report);
        return report;
    }

private:
    const CatalogPtr &catalogOf(int member) const { return m_plan.planOf({.member = member}).comparison->catalog; }

    void addSteps(Report &report, const AgendaGroup &group) const
    {
        const bool isOfDecisions = group.type == AgendaGroup::Type::Addons;
        if (isOfDecisions && group.entries.isEmpty())
            return;
        const QString title = isOfDecisions ? Tr::tr("Add-ons to decide on")
            : group.remark.isEmpty()        ? group.title
                                            : Tr::tr("%1 (%2)").arg(group.title, group.remark);
        report.add(u"steps"_s, title, steps(group));
        report.sections.last().catalog = catalogOf(group.member);
    }

    /// The projects whose notes were read, as links.
    QString notesRead() const
    {
        QStringList links{markdownLink(m_changelog.name, m_changelog.repository)};
        for (const MemberPlan &member : m_plan.members) {
            if (member.plan)
                links.append(markdownLink(member.title, member.plan->comparison->changelog().repository));
        }
        return links.join(", "_L1);
    }

    QList<Report::Fact> facts(const Readiness &readiness) const
    {
        const Comparison &comparison = *m_plan.comparison;
        QStringList stops{comparison.running.text()};
        for (const Hop &hop : comparison.hops)
            stops.append(m_changelog.versionText(hop.to));
        const QString notes = Tr::tr("The release notes of %1").arg(notesRead());
        const QString cluster = m_plan.details.cluster.isEmpty() && m_plan.audit ? m_plan.audit->inventory->context
                                                                                 : m_plan.details.cluster;
        QList<Report::Fact> all{
            {Tr::tr("Cluster"), escapeMarkdown(cluster)},
            {Tr::tr("Route"), escapeMarkdown(m_changelog.name + u' ' + stops.join(u" → "_s))},
            {Tr::tr("Lineage"), escapeMarkdown(lineageText(comparison))},
            {Tr::tr("Set-up"), m_plan.setup ? escapeMarkdown(setupSummary(*m_plan.setup)) : QString()},
            {Tr::tr("Reviewer"),
             m_plan.details.reviewer.isEmpty() ? Tr::tr("not named") : escapeMarkdown(m_plan.details.reviewer)},
            {Tr::tr("Date"), dateOfReport().toString(Qt::ISODate)},
            {Tr::tr("Review"), readiness.tally.progressText()},
            {Tr::tr("Checked"),
             m_plan.audit ? notes + "\\\n"_L1 + linesMarkdown(checkedLines(m_plan).join(u'\n')) : notes},
            {Tr::tr("Not checked"), notChecked()},
            {Tr::tr("Security"), cveCounts()},
            {Tr::tr("Saved filter"), markdownCode(m_plan.filter.text())},
            {Tr::tr("Filter"), markdownCode(m_plan.search.text())},
            {Tr::tr("A better target"), escapeMarkdown(betterTargetAdvice(comparison))}};
        all.removeIf([](const Report::Fact &fact) { return fact.markdown.isEmpty(); });
        return all;
    }

    QString notChecked() const
    {
        if (!m_plan.audit)
            return Tr::tr("Your files and your cluster");
        const Inventory &inventory = *m_plan.audit->inventory;
        return inventory.server.isEmpty() ? Tr::tr("The running cluster")
            : inventory.paths.isEmpty()   ? Tr::tr("Your files")
                                          : QString();
    }

    QString cveCounts() const
    {
        const Comparison &comparison = *m_plan.comparison;
        if (comparison.advisories.isEmpty())
            return {};
        return Tr::tr("CVEs reopened: %1, still open: %2, fixed: %3")
            .arg(std::ranges::count_if(m_plan.cves(), &PlanItem::isRisk))
            .arg(comparison.count(CveStatus::Open))
            .arg(comparison.count(CveStatus::Fixed));
    }

    QList<Report::Block> warnings(const Messages &messages) const
    {
        QList<Report::Block> blocks;
        for (const Message &warning : messages)
            blocks << Report::Paragraph{escapeMarkdown(warningText(m_plan, warning)), warning};
        return blocks;
    }

    /// The first few of the steps that `wanted` picks, one row each.
    template <typename Predicate>
    void addDigest(Report &report, const QString &title, Predicate wanted) const
    {
        constexpr int mostRows = 8;
        Report::Table table{{Tr::tr("When"), Tr::tr("What"), Tr::tr("Owner")}, {}, {}, {17, 68, 15}};
        int count = 0;
        for (const AgendaGroup &group : m_wholeAgenda.steps) {
            for (const PlanEntry &entry : group.entries) {
                if (wanted(entry) && ++count <= mostRows)
                    table.rows.append({escapeMarkdown(group.title),
                                       linesMarkdown(entryLine(m_plan, entry, lineOfEntry)),
                                       linesMarkdown(sharedMark(m_plan, entry).owner)});
            }
        }
        QList<Report::Block> blocks = tableBlocks(table);
        if (count > mostRows)
            blocks << Report::Paragraph{Tr::tr("…and %Ln more among the steps below.", nullptr, count - mostRows)};
        report.add(u"summary"_s, counted(title, count), blocks);
    }

    void addFrontLists(Report &report) const
    {
        constexpr qsizetype gravestCount = 5;
        addDigest(report, Tr::tr("Blockers"),
                  [this](const PlanEntry &entry) { return isBlocker(m_plan, entry) && !entry.first().isOfAddon(); });
        addDigest(report, Tr::tr("To do"), [](const PlanEntry &entry) { return entry.state() == ReviewState::Todo; });
        QSet<NoteIndex> ofBlockers;
        for (const PlanItem &item : m_whole.findings()) {
            if (const auto &note = m_whole.finding(item).what.note;
                note && isBlocker(m_whole, entryOf(m_whole, {item})))
                ofBlockers.insert(*note);
        }
        const PlanItems unreviewed = itemsWhere(m_whole.gravestNotes(), [&](const PlanItem &item) {
            return item.state == ReviewState::Unreviewed && !ofBlockers.contains(item.note());
        });
        if (unreviewed.size() > 2 * gravestCount) {
            const QString title = Tr::tr("Most likely to hurt");
            report.add(u"summary"_s, m_plan.members.isEmpty() ? title : Tr::tr("%1: %2").arg(m_changelog.name, title),
                       {gravestList(m_changelog, notesOf(unreviewed.first(gravestCount)))});
            report.sections.last().catalog = m_plan.comparison->catalog;
        }
    }

    /// A place with a comment or an owner of its own is always listed.
    QStringList placeLines(const PlanEntry &entry, bool withPlainOnes) const
    {
        if (entry.first().ref.type != ItemRef::Type::Finding)
            return {};
        const qsizetype mostPlain = withPlainOnes ? 6 : 0;
        const Mark shared = sharedMark(m_plan, entry);
        QStringList lines;
        int unlisted = 0;
        for (const PlanItem &item : entry.items) {
            const Finding &finding = m_plan.planOf(item).finding(item);
            const Mark mark = beyondShared(m_plan.planOf(item).markOn(item), shared);
            const bool differs = !mark.isBlank();
            if (lines.size() >= mostPlain && commentText(mark).isEmpty() && mark.owner.isEmpty()) {
                ++unlisted;
                continue;
            }
            lines.append((markdownCode(relativePlace(m_plan.planOf(item), finding)) + u' '
                          + escapeMarkdown(findingObjectText(finding)))
                             .trimmed()
                         + (differs ? u" – "_s + markMarkdown(mark) : QString()));
        }
        return unlisted == 0 || !withPlainOnes ? lines : lines << Tr::tr("…and %n more.", nullptr, unlisted);
    }

    Report::Item stepItem(const PlanEntry &entry) const
    {
        const EntryWords words = wordsOf(m_plan, entry);
        const QString label =
            words.qualifier.isEmpty() ? words.label : Tr::tr("%1: %2").arg(words.label, words.qualifier);
        const bool isWhole = entry.isOpen() || entry.first().isTask();
        Report::Item item{
            afterLabel(label, isWhole ? words.text : linesMarkdown(entryLine(m_plan, entry, lineOfEntry))),
            words.credit};
        item.remarks = placeLines(entry, isWhole);
        if (isWhole)
            item.remarks += words.remarks;
        if (entry.isNew())
            item.remarks.append(Tr::tr("New since the review was last saved"));
        item.datum.mark = sharedMark(m_plan, entry);
        return item;
    }

    QList<Report::Block> steps(const AgendaGroup &group) const
    {
        if (group.type == AgendaGroup::Type::Nodes)
            return {Report::Paragraph{escapeMarkdown(nodesAdvice())}};
        QList<Report::Block> blocks = warnings(group.caveats);
        if (!group.setbacks.isEmpty())
            blocks << Report::Paragraph{escapeMarkdown(group.setbacks)};
        Report::List list{{}, true};
        for (const PlanEntry &entry : group.entries) {
            if (!isDismissed(entry))
                list.items.append(stepItem(entry));
        }
        if (!list.items.isEmpty())
            return blocks << list;
        return blocks << Report::Paragraph{!m_plan.search.isEmpty() ? Tr::tr("Nothing here matches the filter.")
                                               : group.entries.isEmpty()
                                               ? Tr::tr("Relscope found nothing to review.")
                                               : Tr::tr("All of its items were marked as not relevant.")};
    }

    /// The steps that were dismissed, and then what needs no review.
    QList<AgendaGroup> groupsLeftOut() const
    {
        AgendaGroup dismissed{.title = Tr::tr("Marked as not relevant")};
        for (const AgendaGroup &group : m_agenda.steps)
            std::ranges::copy_if(group.entries, std::back_inserter(dismissed.entries), isDismissed);
        return dismissed.entries.isEmpty() ? m_agenda.background : QList{dismissed} + m_agenda.background;
    }

    QList<Report::Block> leftOut(bool withAppendix) const
    {
        Report::List counts;
        const auto add = [&counts](const QString &title, qsizetype count) {
            if (count > 0)
                counts.items.append({Tr::tr("%1: %2").arg(escapeMarkdown(title), QLocale().toString(count))});
        };
        for (const AgendaGroup &group : groupsLeftOut())
            add(group.title, group.entries.size());
        add(Tr::tr("Set aside by the saved filter"), m_plan.filteredOutCount());
        add(strayMarksTitle(), m_plan.strayMarksOfAll().size());
        const Report::Paragraph limits{
            Tr::tr("“May break” is Relscope's own reading of the notes, and can be wrong both ways.")};
        if (counts.items.isEmpty())
            return {limits};
        return {counts,
                Report::Paragraph{withAppendix
                                      ? limits.markdown
                                      : Tr::tr("An appendix can list these, and the long report has every note.") + u' '
                                          + limits.markdown}};
    }

    Report::Item appendixItem(const PlanEntry &entry) const
    {
        const PlanItem &first = entry.first();
        QStringList credit{first.isNote()
                               ? escapeMarkdown(noteReference(catalogOf(first.member)->changelog(), first.note()))
                               : QString(),
                           first.setAside.isEmpty() ? QString() : escapeMarkdown(textOf(first.setAside))};
        credit.removeAll(QString());
        return {.markdown = linesMarkdown(entryLine(m_plan, entry, lineOfEntry)),
                .credit = credit.join(u" · "_s),
                .remarks = placeLines(entry, false),
                .datum = {.mark = sharedMark(m_plan, entry)}};
    }

    void addAppendix(Report &report) const
    {
        for (const AgendaGroup &group : groupsLeftOut()) {
            QMap<int, Report::List> byMember;
            for (const PlanEntry &entry : group.entries)
                byMember[entry.first().member].items.append(appendixItem(entry));
            for (const auto &[member, list] : std::as_const(byMember).asKeyValueRange()) {
                const QString title =
                    member < 0 ? group.title : Tr::tr("%1: %2").arg(m_plan.members[member].title, group.title);
                report.add(u"appendix"_s, Tr::tr("Appendix: %1").arg(counted(title, list.items.size())), {list}, true);
                report.sections.last().catalog = catalogOf(member);
            }
        }
        report.add(u"stray-marks"_s, Tr::tr("Appendix: %1").arg(strayMarksTitle()),
                   strayMarkBlocks(m_plan.strayMarksOfAll()), true);
    }

    const Plan &m_plan;
    /// The verdict and the first page are about all of the plan, whatever the search.
    Plan m_whole;
    const Changelog &m_changelog;
    Agenda m_agenda;
    Agenda m_wholeAgenda;
};

} // namespace

Report decisionReport(const Plan &plan, bool withAppendix)
{
    return DecisionReporter(plan).build(withAppendix);
}

} // namespace relscope
