#include "session/plan.h"
#include "session/relevance.h"

namespace relscope {
namespace {

Query withMarks(Query query, const MarkIndexPtr &marks)
{
    query.setReviewStates([marks](NoteIndex note) { return marks->stateOf(ItemRef::note(note)); });
    return query;
}

PlanItem itemOfChange(const Plan &plan, const Change &change, const Relevance &relevance)
{
    const Catalog &catalog = *plan.comparison->catalog;
    PlanItem item{
        .ref = ItemRef::note(change.note), .hop = int(plan.comparison->hopOf(change.note)), .status = change.status};
    if (change.status == ChangeStatus::New) {
        item.urgency = urgencyOf(catalog, change.note);
        item.mayBreak = catalog.breakage(change.note).mayBreak();
        item.routine = item.urgency == Urgency::MayBreak && catalog.breakage(change.note).routine;
        item.isRisk = item.urgency == Urgency::Action || item.mayBreak;
        item.setAside = relevance.whySetAside(change.note);
    }
    if (!plan.filter.matches(catalog, change.note))
        item.setAside = Message(Code::SetAsideByFilter);
    return item;
}

/// The first step that sets it back; else the last, since it is judged at the target.
int hopOfCve(const Comparison &comparison, const CveOutcome &outcome)
{
    const auto hop =
        std::ranges::find_if(comparison.hops, [&](const Hop &each) { return each.reopened.contains(outcome.id); });
    return int(std::min(hop - comparison.hops.begin(), std::max<qsizetype>(comparison.hops.size() - 1, 0)));
}

int hopOfTask(const Comparison &comparison, const Task &task)
{
    const auto due = Version::parse(task.before);
    const auto hop = std::ranges::find_if(comparison.hops, [&](const Hop &each) {
        return !due || comparison.changelog().version(each.to).line() >= due->line();
    });
    const qsizetype count = std::max<qsizetype>(comparison.hops.size(), 1);
    return int(task.isAfterUpgrade ? count : std::min(hop - comparison.hops.begin(), count - 1));
}

void flagNewItems(Plan &plan, const QStringList &seen)
{
    const QSet<QString> known(seen.begin(), seen.end());
    for (PlanItem &item : plan.items)
        item.isNew = item.isRisk && item.setAside.isEmpty() && item.state == ReviewState::Unreviewed
            && !known.contains(plan.marks->fingerprintOf(item.ref));
}

PlanItems itemsOf(const Plan &plan, const Relevance &relevance)
{
    const Comparison &comparison = *plan.comparison;
    PlanItems items;
    items.reserve(comparison.changes.size() + comparison.advisories.size());
    for (const Change &change : comparison.changes)
        items.append(itemOfChange(plan, change, relevance));
    for (int position = 0; plan.audit && position < plan.audit->conflicts.size(); ++position) {
        const SkewConflict &conflict = plan.audit->conflicts[position];
        items.append({.ref = {ItemRef::Type::Conflict, position}, .hop = conflict.hop, .isRisk = !conflict.isClient});
    }
    for (int position = 0; plan.audit && position < plan.audit->findings.size(); ++position) {
        const Watch &what = plan.audit->findings[position].what;
        items.append({.ref = {ItemRef::Type::Finding, position},
                      .hop = int(comparison.hopOfRelease(what.release)),
                      .isRisk = !what.isCarriedForward()});
    }
    for (int position = 0; position < comparison.advisories.size(); ++position) {
        const CveOutcome &outcome = comparison.advisories[position];
        const Message setAside = relevance.whySetAside(outcome);
        items.append({.ref = {ItemRef::Type::Cve, position},
                      .hop = hopOfCve(comparison, outcome),
                      .isRisk = isSetback(outcome.status) && setAside.isEmpty(),
                      .setAside = setAside});
    }
    for (int position = 0; position < plan.marks->taskCount(); ++position) {
        const ItemRef ref{ItemRef::Type::Task, position};
        const Mark task = plan.marks->on(ref);
        items.append({.ref = ref, .hop = hopOfTask(comparison, std::get<Task>(task.identity))});
    }
    for (PlanItem &item : items) {
        item.project = comparison.changelog().name;
        item.state = plan.marks->stateOf(item.ref);
        if (item.isTask() && item.state == ReviewState::Unreviewed)
            item.state = ReviewState::Todo;
    }
    return items;
}

QList<Hop> hopsThatConcern(const Plan &plan)
{
    QList<Hop> hops = plan.comparison->hops;
    for (const PlanItem &item : itemsWhere(plan.cves(), [](const PlanItem &cve) { return !cve.setAside.isEmpty(); })) {
        for (Hop &hop : hops) {
            hop.reopened.removeAll(plan.cve(item).id);
            hop.unstated.removeAll(plan.cve(item).id);
        }
    }
    return hops;
}

/// Those of a release outside the comparison only wait for other versions to be chosen.
QStringList notesOfStrayTodos(const Plan &plan)
{
    constexpr int excerpt = 60;
    const QStringList releases = plan.comparison->changelog().versionTexts(plan.comparison->gained);
    QStringList texts;
    for (const Mark &mark : plan.strayMarks()) {
        if (mark.state == ReviewState::Todo && releases.contains(mark.release()))
            texts.append(u"“%1”"_s.arg(shortened(mark.text, excerpt)));
    }
    return texts;
}

bool isListed(const Plan &plan, const PlanItem &item, const Query &search, Plan::Superseded superseded)
{
    const Catalog &catalog = *plan.comparison->catalog;
    if (!item.isNote() || !item.setAside.isEmpty() || !search.matches(catalog, item.note()))
        return false;
    // Notes come first, in the order of the changes.
    const auto &winner = plan.comparison->changes[&item - plan.items.constData()].supersededBy;
    return superseded == Plan::Superseded::Listed || !winner || !plan.filter.matches(catalog, *winner)
        || (plan.itemOf(*winner) && !plan.itemOf(*winner)->setAside.isEmpty()) || !search.matches(catalog, *winner);
}

} // namespace

QStringList groupingIds()
{
    return {u"change"_s, u"chart"_s, u"file"_s, u"hop"_s};
}

Plan Plan::of(const Inputs &inputs)
{
    Plan plan{inputs.comparison, inputs.audit};
    plan.grouping = inputs.grouping;
    plan.details = inputs.details;
    if (!plan.comparison)
        return plan;
    plan.marks =
        std::make_shared<const MarkIndex>(inputs.marks, inputs.comparison, inputs.audit, inputs.earlierMarks.get());
    plan.filter = withMarks(inputs.filter, plan.marks);
    plan.setup = inputs.setup;
    const Relevance relevance(*plan.comparison, plan.audit.get(), plan.setup);
    plan.items = itemsOf(plan, relevance);
    plan.hops = hopsThatConcern(plan);
    if (inputs.seen)
        flagNewItems(plan, *inputs.seen);
    plan.warnings = inputs.warnings + relevance.warnings() + (plan.audit ? plan.audit->warnings : Messages())
        + plan.comparison->warnings;
    if (const QStringList lost = notesOfStrayTodos(plan); !lost.isEmpty())
        plan.warnings.prepend(Message(Code::StrayTodos, abridged(lost)));
    if (!plan.filter.dependsOnReview()
        && std::ranges::any_of(
            std::as_const(plan.items),
            [](const PlanItem &item) { return item.status == ChangeStatus::New && item.isFilteredOut(); })
        && plan.notes(ChangeStatus::New).isEmpty())
        plan.warnings.prepend(Message(Code::FilterSetsAllAside));
    if (!plan.filter.admits(ReviewState::Unreviewed))
        plan.warnings.prepend(Message(Code::FilterHidesUnreviewed));
    return plan;
}

Plan Plan::searchedFor(const Query &query) const
{
    Plan searched = *this;
    searched.search = withMarks(query, marks);
    return searched;
}

Query Plan::query() const
{
    return withMarks(search.narrowedBy(filter), marks);
}

PlanItems Plan::notes(ChangeStatus status, Superseded superseded) const
{
    return itemsWhere(items, [&](const PlanItem &item) {
        return item.status == status && isListed(*this, item, search, superseded);
    });
}

PlanItems Plan::notes(Urgency urgency) const
{
    PlanItems found = itemsWhere(items, [&](const PlanItem &item) {
        return item.status == ChangeStatus::New && item.urgency == urgency
            && isListed(*this, item, search, Superseded::Folded);
    });
    const bool isRanked = urgency == Urgency::MayBreak || urgency == Urgency::WorthALook;
    std::ranges::stable_sort(found, std::greater<>(), [&](const PlanItem &item) {
        return std::tuple(!isRanked && comparison->catalog->note(item.note()).guide,
                          audit && audit->coverage.places.contains(item.note()),
                          isRanked ? comparison->catalog->breakage(item.note()).gravity() : std::pair(false, 0.0F));
    });
    return found;
}

PlanItems Plan::notesSetAside() const
{
    PlanItems found = itemsWhere(items, [this](const PlanItem &item) {
        return item.isNote() && !item.setAside.isEmpty() && !item.isFilteredOut()
            && !comparison->changeOf(item.note())->supersededBy && search.matches(*comparison->catalog, item.note());
    });
    std::ranges::stable_sort(found, {}, &PlanItem::urgency);
    return found;
}

QList<Coverage::Place> Plan::placesOf(NoteIndex note) const
{
    return audit ? audit->coverage.places.value(note) : QList<Coverage::Place>();
}

const PlanItem *Plan::itemOf(NoteIndex note) const
{
    // Notes come first, in the order of the changes.
    const Change *change = comparison ? comparison->changeOf(note) : nullptr;
    return change ? &items[change - comparison->changes.constData()] : nullptr;
}

PlanItems Plan::findings() const
{
    return itemsWhere(items, [](const PlanItem &item) { return item.ref.type == ItemRef::Type::Finding; });
}

PlanItems Plan::conflicts() const
{
    return itemsWhere(items, [](const PlanItem &item) { return item.ref.type == ItemRef::Type::Conflict; });
}

PlanItems Plan::cves() const
{
    return itemsWhere(items, [](const PlanItem &item) { return item.ref.type == ItemRef::Type::Cve; });
}

PlanItems Plan::tasks() const
{
    return itemsWhere(items, &PlanItem::isTask);
}

PlanItems Plan::work() const
{
    const Query everything;
    return itemsWhere(items, [&](const PlanItem &item) {
        return !item.isNote() || item.state == ReviewState::Todo
            || (item.status == ChangeStatus::New && isListed(*this, item, everything, Superseded::Folded));
    });
}

PlanItems Plan::notesWithSetAside(ChangeStatus status) const
{
    return itemsWhere(items, [&](const PlanItem &item) {
        return item.isNote() && item.status == status && !item.isFilteredOut()
            && search.matches(*comparison->catalog, item.note());
    });
}

Plan::SetAside Plan::setAsideCount() const
{
    SetAside count;
    for (const PlanItem &item : items) {
        if (item.isNote() && item.status == ChangeStatus::New && !item.setAside.isEmpty()
            && !comparison->changeOf(item.note())->supersededBy)
            ++(item.isFilteredOut() ? count.byFilter : count.bySetup);
    }
    return count;
}

PlanItems Plan::gravestNotes() const
{
    constexpr float bonusForAction = 0.3F;
    const Catalog &catalog = *comparison->catalog;
    PlanItems open =
        itemsWhere(notes(Urgency::Action) + whereRoutine(notes(Urgency::MayBreak), false), &PlanItem::isOpen);
    std::ranges::stable_sort(open, std::greater<>(), [&](const PlanItem &item) {
        return std::pair(!placesOf(item.note()).isEmpty(),
                         catalog.breakage(item.note()).gravity(item.urgency == Urgency::Action ? bonusForAction : 0));
    });
    return open;
}

QList<Mark> Plan::strayMarks() const
{
    return marks->strays();
}

Plan::ReviewProgress Plan::progress() const
{
    ReviewProgress result;
    for (const PlanItem &item : work()) {
        result.todo += item.state == ReviewState::Todo ? 1 : 0;
        if (!item.isRisk)
            continue;
        Tally &tally = item.urgency == Urgency::Action ? result.actions : result.others;
        ++tally.total;
        tally.reviewed += item.state == ReviewState::Unreviewed ? 0 : 1;
    }
    return result;
}

} // namespace relscope
