#include "session/gate.h"

namespace relscope {
namespace {

PlanItems itemsBreaching(const Plan &plan, Condition condition)
{
    switch (condition) {
    case Condition::Action:
        return plan.notes(Urgency::Action);
    case Condition::Breaking:
        return itemsWhere(plan.notes(ChangeStatus::New), &PlanItem::mayBreak);
    case Condition::Reopened:
        return itemsWhere(plan.cves(), &PlanItem::isRisk);
    case Condition::Affected:
        return itemsWhere(plan.findings(), &PlanItem::isRisk);
    case Condition::Fails:
        return itemsWhere(plan.findings(),
                          [&](const PlanItem &item) { return plan.finding(item).what.effect == Effect::Fails; });
    case Condition::Incompatible:
        return itemsWhere(plan.conflicts(), &PlanItem::isRisk)
            + itemsWhere(plan.items, [&](const PlanItem &item) { return plan.isUnsupported(item); });
    case Condition::Todo:
        return plan.work([](const PlanItem &item) { return item.state == ReviewState::Todo; });
    case Condition::Unreviewed:
        break;
    }
    return plan.work([](const PlanItem &item) { return item.isRisk && item.state == ReviewState::Unreviewed; });
}

/// "Unreviewed" and "todo" cover findings too, so they need the files wherever any are named.
Message whyUndecided(const Plan &plan, Condition condition, const QString &id)
{
    const bool isAboutFiles = condition == Condition::Affected || condition == Condition::Fails;
    if (isAboutFiles && !plan.audit)
        return Message(Code::GateHasNoFiles, id);
    const bool knowsAddons = plan.addons && std::ranges::any_of(plan.addons->addons, [](const AddonOutcome &each) {
                                 return each.installed.has_value();
                             });
    if (condition == Condition::Incompatible && !knowsAddons
        && (!plan.audit || !knowsVersionOfNodes(*plan.audit->inventory)))
        return Message(Code::GateHasNoNodes, id);
    if (const auto broken = std::ranges::find(plan.warnings, Code::AddonNotRead, &Message::code);
        condition == Condition::Incompatible && broken != plan.warnings.end())
        return *broken;
    if (condition == Condition::Unreviewed && !plan.filter.admits(ReviewState::Unreviewed))
        return Message(Code::GateSeesNoUnreviewed, id);
    if (const auto stray = std::ranges::find(plan.warnings, Code::StrayTodos, &Message::code);
        condition == Condition::Todo && stray != plan.warnings.end())
        return *stray;
    if (const QStringList unread = plan.unreadMembers(); !unread.isEmpty() && condition != Condition::Incompatible)
        return Message(Code::GateLacksNotes, id, unread);
    const bool needsFiles = isAboutFiles || condition == Condition::Incompatible || condition == Condition::Unreviewed
        || condition == Condition::Todo;
    return needsFiles && plan.audit && !plan.audit->inventory->unreadPaths.isEmpty()
        ? Message(Code::GateReadNothing, id, plan.audit->inventory->unreadPaths)
        : Message();
}

} // namespace

QStringList conditionIds()
{
    return {u"action"_s,     u"breaking"_s, u"reopened"_s,     u"affected"_s,
            u"unreviewed"_s, u"fails"_s,    u"incompatible"_s, u"todo"_s};
}

GateVerdict judgeGate(const Plan &plan, const QStringList &conditions)
{
    GateVerdict verdict;
    const QStringList ids = conditionIds();
    for (qsizetype position = 0; position < ids.size(); ++position) {
        if (!conditions.contains(ids[position]))
            continue;
        const auto condition = Condition(position);
        if (const PlanItems items = itemsBreaching(plan, condition); !items.isEmpty())
            verdict.breaches.append({condition, items});
        if (verdict.undecided.isEmpty())
            verdict.undecided = whyUndecided(plan, condition, ids[position]);
        // The cluster's own versions are the first project's concern.
        for (int member = 0; member < plan.members.size() && condition != Condition::Incompatible; ++member) {
            const auto &own = plan.members[member].plan;
            if (const PlanItems items = own ? itemsBreaching(*own, condition) : PlanItems(); !items.isEmpty())
                verdict.breaches.append({condition, items, member});
            if (const Message why = own ? whyUndecided(*own, condition, ids[position]) : Message();
                verdict.undecided.isEmpty() && !why.isEmpty())
                verdict.undecided = Message(Code::CauseAt, plan.members[member].title, why);
        }
    }
    return verdict;
}

} // namespace relscope
