#include "present/reviewphrases.h"

#include "base/pattern.h"
#include "markdown/markdown.h"
#include "present/addonphrases.h"
#include "present/inventoryphrases.h"
#include "present/labels.h"
#include "present/phrases.h"
#include "present/readiness.h"
#include "present/tr.h"

namespace relscope {
namespace {

QString setbacksAmong(const Plan &plan, const PlanItems &cves)
{
    QStringList ids;
    QStringList unstated;
    for (const PlanItem &item : cves) {
        ids.append(plan.cve(item).id);
        if (plan.cve(item).status == CveStatus::Introduced)
            unstated.append(ids.constLast());
    }
    return setbackCvesText(ids, unstated);
}

} // namespace

QString commentText(const Mark &mark, Tongue tongue)
{
    QStringList lines{mark.comment};
    for (const Opinion &opinion : mark.dissent) {
        QStringList differences{opinion.owner, opinion.comment};
        if (opinion.state != mark.state)
            differences.prepend(tongue == Tongue::English ? reviewStateId(opinion.state)
                                                          : reviewStateLabel(opinion.state));
        differences.removeAll(QString());
        if (!differences.isEmpty())
            lines.append(textOf(Message(Code::InOtherCopy, differences.join(". "_L1)), tongue));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString linesMarkdown(const QString &text)
{
    QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    // Left as they are, these would start a heading, a list or a rule.
    static const Pattern blockStart(uR"(\A(?=[#+=-])|\A\d+\K(?=[.)]))"_s);
    for (QString &line : lines)
        line = blockStart.replaceIn(escapeMarkdown(line.trimmed()), u"\\"_s);
    lines.removeAll(QString());
    return lines.join("\\\n"_L1);
}

QString markMarkdown(const Mark &mark, bool withState)
{
    QStringList parts;
    if (withState && mark.state != ReviewState::Unreviewed)
        parts.append(u"**%1**"_s.arg(reviewStateLabel(mark.state)));
    if (!mark.owner.isEmpty())
        parts.append(Tr::tr("Owner: %1").arg(u"**%1**"_s.arg(escapeMarkdown(mark.owner))));
    const QString comment = linesMarkdown(commentText(mark));
    if (comment.isEmpty())
        return parts.join(u" · "_s);
    if (!mark.owner.isEmpty())
        return parts.join(u" · "_s) + "\\\n"_L1 + comment;
    return Tr::tr("%1: %2").arg(parts.value(0, u"**%1**"_s.arg(Tr::tr("Comment"))), comment);
}

QString rewordingRemark(const MarkIndex &marks, ItemRef item)
{
    const QString earlier = marks.earlierWording(item);
    return earlier.isEmpty() ? earlier : Tr::tr("It was marked in other words: “%1”").arg(earlier);
}

QString markPlace(const Mark &mark)
{
    if (const auto *use = std::get_if<UseIdentity>(&mark.identity))
        return (use->file.section(u'/', -2) + u' ' + use->objectName()).trimmed();
    return mark.key.startsWith("finding:"_L1) ? mark.key.section(u" in "_s, 1) : mark.release();
}

QString progressText(const Plan &plan)
{
    const Plan whole = plan.searchedFor({});
    return readinessOf(whole, agendaOf(whole)).tally.progressText();
}

QString breachText(const Plan &plan, const GateVerdict::Breach &breach)
{
    if (breach.member >= 0) {
        const MemberPlan &member = plan.members[breach.member];
        return Tr::tr("%1: %2").arg(member.title, breachText(*member.plan, {breach.condition, breach.items}));
    }

    switch (breach.condition) {
    case Condition::Action:
        return Tr::tr("%Ln note(s) need action.", nullptr, int(breach.items.size()));
    case Condition::Breaking:
        return Tr::tr("%Ln note(s) may break.", nullptr, int(breach.items.size()));
    case Condition::Reopened:
        return setbacksAmong(plan, breach.items);
    case Condition::Affected:
        return auditSummary(*plan.audit);
    case Condition::Fails:
        return Tr::tr("%Ln finding(s) in your files will or may fail.", nullptr, int(breach.items.size()));
    case Condition::Incompatible:
        return QString((plan.audit ? firstSkewAdvice(*plan.comparison, *plan.audit) : QString()) + u' '
                       + unsupportedAddonsText(plan))
            .trimmed();
    case Condition::Todo:
        return Tr::tr("%Ln item(s) still to do.", nullptr, int(breach.items.size()));
    case Condition::Unreviewed:
        break;
    }
    return progressText(plan);
}

} // namespace relscope
