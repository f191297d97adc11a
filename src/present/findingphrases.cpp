#include "present/findingphrases.h"

#include "base/pattern.h"
#include "markdown/markdown.h"
#include "present/factphrases.h"
#include "present/labels.h"
#include "present/richtext.h"
#include "present/tr.h"

namespace relscope {

QString effectLabel(Effect effect)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Will fail"), QT_TRANSLATE_NOOP("Tr", "Stops silently"),
                                QT_TRANSLATE_NOOP("Tr", "Changes"), QT_TRANSLATE_NOOP("Tr", "Deprecated")};
    return Tr::tr(labels.at(size_t(effect)));
}

QString findingGroupTitle(const Finding &finding)
{
    if (finding.what.isCarriedForward())
        return Tr::tr("Deprecated before this upgrade");
    return finding.isCertain() ? Tr::tr("Certain") : Tr::tr("Possible");
}

QString findingRelease(const Changelog &changelog, const Watch &watch)
{
    return watch.fact ? releaseOrSpan(changelog, watch.release, watch.fact->steps.value(0, watch.fact->after()))
                      : changelog.versionText(watch.release);
}

QString findingChangeLabel(const Watch &watch)
{
    const Subject &subject = watch.subject;
    if (!watch.fact) {
        if (subject.lockedTo && !isGone(subject.change))
            return capitalised(Tr::tr("locked to %1").arg(*subject.lockedTo ? "true"_L1 : "false"_L1));
        if (subject.change == SubjectChange::Mentioned && subject.type != SubjectType::Metric)
            return Tr::tr("Named by a note");
        return subject.change == SubjectChange::Mentioned ? Tr::tr("Labels changed")
                                                          : subjectChangeLabel(subject.change, subject.stage);
    }
    const FactChange &change = *watch.fact;
    if (!watch.isCarriedForward())
        return stepText(change.fact.type, change.before, change.steps.first());
    FactState state = change.after();
    state.labels.reset();
    if (change.fact.type != FactType::Gate)
        state = {.standing = state.standing};
    return capitalised(stateText(change.fact.type, state));
}

QString findingMarkdown(const Changelog &changelog, const Watch &watch)
{
    const Subject &subject = watch.subject;

    const QString form = watch.isCarriedForward() ? Tr::tr("%1 (%2): %3 since %4.") : Tr::tr("%1 (%2): %3 in %4.");
    QStringList sentences{form.arg(markdownCode(subject.name), escapeMarkdown(kindText(subject, watch.fact)),
                                   escapeMarkdown(findingChangeLabel(watch)),
                                   escapeMarkdown(findingRelease(changelog, watch)))};
    for (qsizetype step = 1; watch.fact && step < watch.fact->steps.size(); ++step) {
        const FactState &state = watch.fact->steps[step];
        sentences.append(escapeMarkdown(
            Tr::tr("%1 in %2.")
                .arg(stepText(watch.fact->fact.type, watch.fact->stateBefore(step), state), whenText(state))));
    }
    if (!subject.replacement.isEmpty())
        sentences.append(Tr::tr("Use %1.").arg(markdownCode(subject.replacement)));
    else if (subject.type == SubjectType::FeatureGate && watch.effect != Effect::Changes
             && (watch.fact || subject.lockedTo))
        sentences.append(watch.effect == Effect::Fails ? Tr::tr("Remove the setting.")
                                                       : Tr::tr("Remove the setting before the gate goes."));
    else if (watch.fact && watch.effect == Effect::Changes && subject.type != SubjectType::Metric)
        sentences.append(Tr::tr("Your own value still holds."));
    return sentences.join(u' ');
}

QString findingObjectText(const Finding &finding)
{
    static const Pattern expression(uR"(\{\{[^{}]*\}\})"_s);
    const UsedObject &object = finding.object;
    const QString title = expression.replaceIn(object.title(), u"{{…}}"_s);
    return object.release.isEmpty() ? title
                                    : Tr::tr("%1 (%2)").arg(title, Tr::tr("Helm release %1").arg(object.release));
}

QString findingBasisText(const Catalog &catalog, const Watch &watch)
{
    if (!watch.fact)
        return Tr::tr("Inferred from the note's wording");
    const FactState state = watch.fact->steps.value(0, watch.fact->after());
    if (state.known == Known::Note && watch.note && catalog.note(*watch.note).pulls.contains(state.reference.toInt()))
        return Tr::tr("Read from the note");
    const QString known = knownText(catalog.facts(), state);
    return watch.note || watch.isCarriedForward() ? known : Tr::tr("%1; no note names it").arg(known);
}

} // namespace relscope
