#include "present/findinggroups.h"

#include "present/findingphrases.h"
#include "present/inventoryphrases.h"
#include "present/phrases.h"
#include "present/tr.h"

namespace relscope {
namespace {

QString changeTitle(const Finding &finding)
{
    const Subject &subject = finding.what.subject;
    QStringList words{subject.program, subject.commands.size() == 1 ? subject.commands.first() : QString(),
                      subject.name};
    if (subject.type == SubjectType::Api)
        words += subject.kinds.contains(finding.scope) ? QStringList{finding.scope} : QStringList();
    words.removeAll(QString());
    return words.join(u' ');
}

QString chartTitle(const Plan &plan, const Finding &finding)
{
    const Origin &origin = plan.audit->originOf(finding);
    const QString space = origin.release ? origin.release->space : finding.object.space;
    if (!finding.object.release.isEmpty())
        return Tr::tr("Helm release %1")
            .arg(space.isEmpty() ? finding.object.release : space + u'/' + finding.object.release);
    return origin.chart.isEmpty() ? Tr::tr("In no chart") : origin.chart;
}

QString titleOf(const Plan &plan, const PlanItem &item, FindingGrouping grouping)
{
    const Finding &finding = plan.finding(item);
    switch (grouping) {
    case FindingGrouping::Chart:
        return chartTitle(plan, finding);
    case FindingGrouping::File:
        return finding.line == 0 && !finding.object.space.isEmpty()
            ? finding.file + u'/' + finding.object.space
            : withRelativePaths(finding.file, *plan.audit->inventory);
    case FindingGrouping::Hop:
        return finding.what.isCarriedForward() || plan.comparison->hops.isEmpty()
            ? findingGroupTitle(finding)
            : hopTitle(plan.comparison->changelog(), plan.comparison->hops[item.hop]);
    default:
        return changeTitle(finding);
    }
}

} // namespace

QList<FindingGroup> findingGroups(const Plan &plan, PlanItems items, FindingGrouping grouping)
{
    if (grouping == FindingGrouping::Hop)
        std::ranges::stable_sort(items, {}, [](const PlanItem &item) { return std::pair(!item.isRisk, item.hop); });
    QList<FindingGroup> groups;
    QHash<QString, qsizetype> positions;
    for (const PlanItem &item : std::as_const(items)) {
        const Finding &finding = plan.finding(item);
        const Watch &what = finding.what;
        const QString title = titleOf(plan, item, grouping);
        const QString key = grouping != FindingGrouping::Change
            ? title
            : u"%1 %2 %3 %4 %5 %6"_s.arg(title, effectId(what.effect), QString::number(what.release),
                                         QString::number(int(finding.isCertain())), what.subject.replacement,
                                         what.fact ? what.fact->fact.scope : QString());
        if (!positions.contains(key)) {
            positions.insert(key, groups.size());
            groups.append({title});
        }
        groups[positions.value(key)].items.append(item);
    }
    return groups;
}

} // namespace relscope
