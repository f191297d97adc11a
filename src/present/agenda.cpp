#include "present/agenda.h"

#include "present/findinggroups.h"
#include "present/labels.h"
#include "present/phrases.h"
#include "present/riskphrases.h"
#include "present/stackagenda.h"
#include "present/tr.h"

namespace relscope {
namespace {

using Gravity = PlanEntry::Gravity;

Gravity gravityOfItem(const Plan &plan, const PlanItem &item)
{
    constexpr std::array ofEffects{Gravity::Fails, Gravity::Silent, Gravity::Changes, Gravity::Deprecated};
    switch (item.ref.type) {
    case ItemRef::Type::Task:
        return Gravity::Task;
    case ItemRef::Type::Conflict:
        return item.isRisk ? Gravity::Conflict : Gravity::Other;
    case ItemRef::Type::Finding:
        return ofEffects.at(size_t(plan.finding(item).what.effect));
    case ItemRef::Type::Cve:
        return item.isRisk ? Gravity::Cve : Gravity::Other;
    case ItemRef::Type::Addon:
    case ItemRef::Type::Step:
        return plan.isUnsupported(item) ? Gravity::Conflict : Gravity::Changes;
    case ItemRef::Type::Note:
        break;
    }
    if (item.urgency == Urgency::Action)
        return plan.comparison->catalog->note(item.note()).guide ? Gravity::Guide : Gravity::Action;
    return item.routine ? Gravity::Routine : item.mayBreak ? Gravity::MayBreak : Gravity::Other;
}

bool matchesSearch(const Plan &plan, const PlanItem &item)
{
    const Query &search = plan.search;
    if (search.isEmpty() || item.isNote())
        return search.isEmpty() || search.matches(*plan.comparison->catalog, item.note());
    const Mark mark = plan.marks->toStore(item.ref).value_or(Mark());
    const QString text = QStringList{mark.text, mark.comment, mark.owner}.join(u'\n');
    if (item.ref.type != ItemRef::Type::Finding)
        return search.admits(item.state) && search.matchesText(text);
    const Finding &finding = plan.finding(item);
    const Subject &subject = finding.what.subject;
    return search.admits(item.state)
        && search.matchesSubject(subject.type, subject.name,
                                 QStringList{text, subject.name, finding.file, finding.object.title()}.join(u'\n'));
}

class AgendaBuilder
{
public:
    explicit AgendaBuilder(const Plan &plan)
        : m_plan(plan)
        , m_changelog(plan.comparison->changelog())
    {
    }

    Agenda build()
    {
        using Type = AgendaGroup::Type;
        const auto isStep = [](const PlanItem &item) {
            return item.isRisk || item.isTask() || item.state == ReviewState::Todo;
        };
        const PlanItems ofAddons = take(m_plan.work(&PlanItem::isOfAddon));
        // The notes come ranked, and stay so within their gravity.
        addSteps(take(m_plan.notes(Urgency::Action) + m_plan.notes(Urgency::MayBreak) + m_plan.work(isStep)));
        addBackground(Type::KnownIssues, urgencyLabel(Urgency::KnownIssue), {}, m_plan.notes(Urgency::KnownIssue));
        addBackground(Type::WorthALook, urgencyLabel(Urgency::WorthALook), worthALookExplanation(),
                      m_plan.conflicts() + m_plan.notes(Urgency::WorthALook));
        addBackground(Type::Deprecated, Tr::tr("Deprecated before this upgrade"),
                      Tr::tr("You use these, and they still work."), m_plan.findings());
        const PlanItems cvesAside = itemsWhere(m_plan.cves(), [this](const PlanItem &item) {
            return !item.setAside.isEmpty() && isSetback(m_plan.cve(item).status);
        });
        addBackground(Type::SetAside, setAsideTitle(),
                      m_plan.setup ? Tr::tr("Not for your set-up: %1").arg(setupSummary(*m_plan.setup)) : QString(),
                      cvesAside + m_plan.notesSetAside());
        addBackground(
            Type::OtherMarks, Tr::tr("Other items that you marked"), {},
            itemsWhere(m_plan.items, [this](const PlanItem &item) { return m_plan.marks->isMarked(item.ref); }));
        return withStack(m_plan, m_agenda, ofAddons);
    }

private:
    /// Those that match the search and are not listed yet.
    PlanItems take(PlanItems items)
    {
        items.removeIf([this](const PlanItem &item) {
            const qsizetype before = m_listed.size();
            m_listed.insert(item.ref);
            return m_listed.size() == before || !matchesSearch(m_plan, item);
        });
        return items;
    }

    static bool isFinding(const PlanItem &item) { return item.ref.type == ItemRef::Type::Finding; }

    QList<PlanEntry> entriesOf(const PlanItems &items) const
    {
        QList<PlanEntry> entries;
        entries.reserve(items.size());
        for (const FindingGroup &change : findingGroups(m_plan, itemsWhere(items, isFinding), FindingGrouping::Change))
            entries.append(entryOf(m_plan, change.items));
        for (const PlanItem &item : items) {
            if (!isFinding(item))
                entries.append(entryOf(m_plan, {item}));
        }
        return entries;
    }

    void addGroup(AgendaGroup group, const PlanItems &items)
    {
        group.entries = entriesOf(items);
        std::ranges::stable_sort(group.entries, {}, &PlanEntry::gravity);
        m_agenda.steps.append(std::move(group));
    }

    void addSteps(PlanItems items)
    {
        if (m_plan.grouping == FindingGrouping::Chart || m_plan.grouping == FindingGrouping::File) {
            for (const FindingGroup &place : findingGroups(m_plan, itemsWhere(items, isFinding), m_plan.grouping))
                addGroup({.title = place.title}, place.items);
            items.removeIf(isFinding);
        }
        const qsizetype hops = std::max<qsizetype>(m_plan.hops.size(), 1);
        QList<PlanItems> byHop(hops + 1);
        for (const PlanItem &item : std::as_const(items))
            byHop[std::max(item.hop, 0)].append(item);
        for (qsizetype position = 0; position < hops; ++position) {
            const Hop hop = m_plan.hops.value(position, {m_plan.comparison->from, m_plan.comparison->to});
            const Version &target = m_changelog.version(hop.to);
            addGroup({.title = Tr::tr("Before %1").arg(hops > 1 ? target.line().text() : target.text()),
                      .remark = hop.from == hop.to ? QString() : hopTitle(m_changelog, hop),
                      .setbacks = hopSetbacks(m_changelog, hop),
                      .hop = int(position)},
                     byHop.at(position));
        }
        if (!byHop.constLast().isEmpty())
            addGroup({.title = Tr::tr("After the upgrade")}, byHop.constLast());
    }

    void addBackground(AgendaGroup::Type type, const QString &title, const QString &remark, const PlanItems &items)
    {
        if (const PlanItems own = take(items); !own.isEmpty())
            m_agenda.background.append({type, title, remark, entriesOf(own)});
    }

    const Plan &m_plan;
    const Changelog &m_changelog;
    Agenda m_agenda;
    QSet<ItemRef> m_listed;
};

} // namespace

ReviewState PlanEntry::state() const
{
    return std::ranges::min(items, {}, &PlanItem::state).state;
}

PlanEntry entryOf(const Plan &plan, const PlanItems &items)
{
    return {gravityOfItem(plan.planOf(items.constFirst()), items.constFirst()), items};
}

Agenda agendaOf(const Plan &plan)
{
    return plan.comparison ? AgendaBuilder(plan).build() : Agenda();
}

} // namespace relscope
