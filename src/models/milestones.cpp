#include "models/milestones.h"

#include "models/impacttables.h"
#include "present/factphrases.h"
#include "present/labels.h"
#include "present/tr.h"

namespace relscope {
namespace {

QList<Milestone> milestonesOfNotes(const Catalog &catalog, const Trace &trace)
{
    QList<Milestone> milestones;
    QString last;
    for (const auto &[note, subject] : trace.events) {
        const Version &version = catalog.versionOf(note);
        const bool isMention = subject.change == SubjectChange::Mentioned;
        const QString label = subjectChangeLabel(subject.change, subject.stage);
        // Backports repeat a step; its first time is the milestone.
        if (last == label + subject.program || (isMention && !milestones.isEmpty()))
            continue;
        last = label + subject.program;
        milestones.append({version.line(), version.text(), isMention ? Tr::tr("First mentioned") : label,
                           subject.replacement.isEmpty() ? subject.program : u"→ "_s + subject.replacement,
                           changeTone(subject.change), isGone(subject.change), note});
    }
    return milestones;
}

QList<Milestone> milestonesOfFacts(const Trace &trace)
{
    QList<Milestone> milestones;
    for (const auto &[change, note] : trace.steps) {
        const FactState step = change.after();
        const QString owner = change.fact.type == FactType::Flag ? change.fact.program() : change.scopes.join(", "_L1);
        const Milestone own{step.line,
                            whenText(step),
                            stepText(change.fact.type, change.before, step),
                            owner,
                            stepTone(change),
                            !step.works(),
                            note,
                            !note && !step.isBaseline()};
        // Several programs often lose a flag at once.
        const auto same = std::ranges::find_if(
            milestones, [&](const Milestone &other) { return other.when == own.when && other.label == own.label; });
        if (same == milestones.end()) {
            milestones.append(own);
        } else if (!same->remark.contains(owner)) {
            same->remark += ", "_L1 + owner;
            same->note = same->note ? same->note : note;
            same->isUntold = same->isUntold && own.isUntold;
        }
    }
    return milestones;
}

} // namespace

QList<Milestone> milestonesOf(const Catalog &catalog, const Trace &trace)
{
    QList<Milestone> milestones = milestonesOfNotes(catalog, trace);
    if (!trace.steps.isEmpty()) {
        const Facts &facts = catalog.facts();
        milestones.removeIf(
            [&](const Milestone &each) { return facts.covers(trace.steps.first().change.fact, each.line); });
    }
    milestones += milestonesOfFacts(trace);
    std::ranges::stable_sort(milestones, {}, &Milestone::line);
    return milestones;
}

} // namespace relscope
