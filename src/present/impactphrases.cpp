#include "present/impactphrases.h"

#include "present/factphrases.h"
#include "present/labels.h"
#include "present/tr.h"

namespace relscope {

QString impactLabel(const Changelog &changelog, const Impact &impact)
{
    if (impact.undone) {
        return Tr::tr("%1 in %2, back in %3")
            .arg(subjectChangeLabel(impact.undone->subject.change), changelog.versionText(impact.undone->release),
                 changelog.versionText(impact.release));
    }
    if (impact.byFact && impact.fact && impact.subject.change != SubjectChange::Renamed)
        return stepText(impact.fact->fact.type, impact.fact->before, impact.fact->after());
    return impact.contradicted ? Tr::tr("Still there")
                               : subjectChangeLabel(impact.subject.change, impact.subject.stage);
}

QString impactRelease(const Changelog &changelog, const Impact &impact)
{
    return impact.byFact && impact.fact && !impact.undone
        ? releaseOrSpan(changelog, impact.release, impact.fact->decisiveStep())
        : changelog.versionText(impact.release);
}

QString impactGroupTitle(const Impact &impact)
{
    if (impact.gravestChange() != SubjectChange::Mentioned || impact.isIdle())
        return subjectChangeLabel(impact.gravestChange());
    return impact.byFact ? Tr::tr("New defaults and other changes") : Tr::tr("Gone by the notes, but still there");
}

QString impactBasisLabel(const Impact &impact)
{
    if (impact.contradicted)
        return Tr::tr("Facts, against a note");
    if (!impact.byFact)
        return Tr::tr("Notes");
    return impact.note ? Tr::tr("Facts and a note") : Tr::tr("Facts, in no note");
}

QString impactCaption(const Comparison &comparison)
{
    return comparison.catalog->facts().isEmpty()
        ? Tr::tr("The net change of each feature gate, flag, metric and API version that the new notes name.")
        : Tr::tr("The net change of each flag, feature gate, API and metric, from the facts about each release and "
                 "from the new notes.");
}

QString unknownSubjectText(const Trace &trace)
{
    const QString text = Tr::tr("No note names a feature gate, flag, metric or API “%1”.").arg(trace.name);
    return trace.suggestions.isEmpty() ? text
                                       : text + u' ' + Tr::tr("Near names: %1.").arg(trace.suggestions.join(", "_L1));
}

QString textSearchText(const Trace &trace)
{
    return unknownSubjectText(trace) + u' ' + Tr::tr("These are the notes that have this text.");
}

} // namespace relscope
