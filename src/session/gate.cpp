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
        return itemsWhere(plan.conflicts(), &PlanItem::isRisk);
    case Condition::Todo:
        return itemsWhere(plan.work(), [](const PlanItem &item) { return item.state == ReviewState::Todo; });
    case Condition::Unreviewed:
        break;
    }
    return itemsWhere(plan.work(),
                      [](const PlanItem &item) { return item.isRisk && item.state == ReviewState::Unreviewed; });
}

/// "Unreviewed" and "todo" cover findings too, so they need the files wherever any are named.
Message whyUndecided(const Plan &plan, Condition condition, const QString &id)
{
    const bool isAboutFiles = condition == Condition::Affected || condition == Condition::Fails;
    if (isAboutFiles && !plan.audit)
        return Message(Code::GateHasNoFiles, id);
    if (condition == Condition::Incompatible && (!plan.audit || !knowsVersionOfNodes(*plan.audit->inventory)))
        return Message(Code::GateHasNoNodes, id);
    if (condition == Condition::Unreviewed && !plan.filter.admits(ReviewState::Unreviewed))
        return Message(Code::GateSeesNoUnreviewed, id);
    if (const auto stray = std::ranges::find(plan.warnings, Code::StrayTodos, &Message::code);
        condition == Condition::Todo && stray != plan.warnings.end())
        return *stray;
    const bool needsFiles = isAboutFiles || condition == Condition::Unreviewed || condition == Condition::Todo;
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
    }
    return verdict;
}

} // namespace relscope
