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

PlanItems itemsOfAddons(const AddonPlan &addons)
{
    PlanItems items;
    for (int position = 0; position < addons.addons.size(); ++position) {
        if (addons.addons[position].needsDecision())
            items.append({.ref = {ItemRef::Type::Addon, position}, .isRisk = true});
    }
    for (int position = 0; position < addons.steps.size(); ++position) {
        if (const UpgradeStep &step = addons.steps[position]; !step.isOfPlatform())
            items.append({.ref = {ItemRef::Type::Step, position}, .hop = step.hop, .isRisk = true});
    }
    return items;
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
    if (plan.addons)
        items += itemsOfAddons(*plan.addons);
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

/// One warning names all that lack their notes for one cause, such as GitHub's limit.
Messages warningsOfMissingNotes(const QList<MemberPlan> &members)
{
    Messages causes;
    for (const MemberPlan &member : members) {
        if (!member.problem.isEmpty())
            appendUnique(causes, member.problem);
    }
    Messages warnings;
    for (const Message &cause : std::as_const(causes)) {
        QStringList titles;
        for (const MemberPlan &member : members) {
            if (member.problem == cause)
                titles.append(member.title);
        }
        const bool isWaiting = cause.code() == Code::NotesNotDownloaded || cause.code() == Code::NotesBeingRead;
        warnings.append(isWaiting ? Message(cause.code(), titles) : Message(Code::NotesNotRead, titles, cause));
    }
    return warnings;
}

} // namespace

QStringList groupingIds()
{
    return {u"change"_s, u"chart"_s, u"file"_s, u"hop"_s};
}

Plan Plan::of(const Inputs &inputs)
{
    Plan plan{inputs.comparison, inputs.audit, inputs.addons};
    plan.grouping = inputs.grouping;
    plan.details = inputs.details;
    if (!plan.comparison)
        return plan;
    plan.marks = std::make_shared<const MarkIndex>(inputs.marks, inputs.comparison, inputs.audit, inputs.addons,
                                                   inputs.earlierMarks.get());
    plan.filter = withMarks(inputs.filter, plan.marks);
    plan.setup = inputs.setup;
    const Relevance relevance(*plan.comparison, plan.audit.get(), plan.setup);
    plan.items = itemsOf(plan, relevance);
    plan.hops = hopsThatConcern(plan);
    if (inputs.seen)
        flagNewItems(plan, *inputs.seen);
    plan.warnings = inputs.warnings + relevance.warnings() + (plan.audit ? plan.audit->warnings : Messages())
        + (plan.addons ? plan.addons->warnings : Messages()) + plan.comparison->warnings;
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

Plan Plan::withMembers(const QList<MemberPlan> &others) const
{
    Plan whole = *this;
    whole.members = others;
    whole.warnings = warningsOfMissingNotes(others) + warnings;
    for (MemberPlan &each : whole.members) {
        for (const Message &warning : each.plan ? each.plan->warnings : Messages()) {
            // Few projects name flags or metrics in their notes, which is no news in a plan of twenty.
            if (warning.code() == Code::NoNamesToSeek)
                continue;
            if (!warnings.contains(warning) && warning != Message(Code::IncompleteDownload, each.problem))
                each.caveats.append(warning);
        }
    }
    return whole.searchedFor(search);
}

const MemberPlan *Plan::member(const QString &key) const
{
    const auto found = std::ranges::find(members, key, &MemberPlan::key);
    return found == members.end() ? nullptr : &*found;
}

Messages Plan::memberWarnings() const
{
    Messages all;
    for (const MemberPlan &each : members) {
        for (const Message &caveat : each.caveats)
            all.append(Message(Code::CauseAt, each.title, caveat));
    }
    return all;
}

QStringList Plan::unreadMembers() const
{
    QStringList titles;
    for (const MemberPlan &each : members) {
        if (!each.problem.isEmpty())
            titles.append(each.title);
    }
    return titles;
}

Plan Plan::searchedFor(const Query &query) const
{
    Plan searched = *this;
    searched.search = withMarks(query, marks);
    for (MemberPlan &each : searched.members) {
        if (each.plan && each.plan->search.text() != query.text())
            each.plan = std::make_shared<const Plan>(each.plan->searchedFor(query));
    }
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

QList<NoteIndex> Plan::noteIndexes(ChangeStatus status, Superseded superseded) const
{
    QList<NoteIndex> found;
    for (const PlanItem &item : items) {
        if (item.status == status && isListed(*this, item, search, superseded))
            found.append(item.note());
    }
    return found;
}

PlanItems Plan::notes(Urgency urgency) const
{
    const Catalog &catalog = *comparison->catalog;
    const bool isRanked = urgency == Urgency::MayBreak || urgency == Urgency::WorthALook;
    using Rank = std::tuple<bool, bool, std::pair<bool, float>>;
    std::vector<std::pair<Rank, const PlanItem *>> ranked;
    for (const PlanItem &item : items) {
        if (item.status != ChangeStatus::New || item.urgency != urgency
            || !isListed(*this, item, search, Superseded::Folded))
            continue;
        ranked.emplace_back(Rank(!isRanked && catalog.note(item.note()).guide,
                                 audit && audit->coverage.places.contains(item.note()),
                                 isRanked ? catalog.breakage(item.note()).gravity() : std::pair(false, 0.0F)),
                            &item);
    }
    std::ranges::stable_sort(ranked, std::greater<>(), &std::pair<Rank, const PlanItem *>::first);
    PlanItems found;
    found.reserve(std::ssize(ranked));
    for (const auto &[rank, item] : ranked)
        found.append(*item);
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

bool Plan::isUnsupported(const PlanItem &item) const
{
    return item.ref.type == ItemRef::Type::Step ? addons->moveOf(step(item)).isRequired
                                                : item.isOfAddon() && !addon(item).unsupported.isEmpty();
}

PlanItems Plan::work(const std::function<bool(const PlanItem &)> &wanted) const
{
    const Query everything;
    return itemsWhere(items, [&](const PlanItem &item) {
        return wanted(item)
            && (!item.isNote() || item.state == ReviewState::Todo
                || (item.status == ChangeStatus::New && isListed(*this, item, everything, Superseded::Folded)));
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

QList<Mark> Plan::strayMarksOfAll() const
{
    QList<Mark> all = strayMarks();
    for (const MemberPlan &each : members) {
        for (const Mark &mark : each.plan ? each.plan->strayMarks() : QList<Mark>())
            all.emplace_back(mark).project = each.key;
    }
    return all;
}

int Plan::filteredOutCount() const
{
    int count = filter.isEmpty() ? 0 : setAsideCount().byFilter;
    for (const MemberPlan &each : members)
        count += each.plan ? each.plan->filteredOutCount() : 0;
    return count;
}

Plan::ReviewProgress Plan::progress() const
{
    ReviewProgress result;
    for (const PlanItem &item :
         work([](const PlanItem &each) { return each.isRisk || each.state == ReviewState::Todo; })) {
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
