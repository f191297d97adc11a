#include "compare/noteimpact.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

bool removes(const Event &event)
{
    return isGone(event.subject.change);
}

bool bringsBack(const Catalog &catalog, const Event &removal, const Event &later)
{
    static const Pattern undoing = caseless(uR"(\b(?:revert|restor|re-?add|re-?introduc|added back|brought back))"_s);
    return catalog.note(later.note).release < catalog.note(removal.note).release && !removes(later)
        && (later.subject.change == SubjectChange::Added || occursIn(catalog.note(later.note).text, undoing));
}

} // namespace

NoteImpact netOf(const Catalog &catalog, const QList<Event> &events)
{
    NoteImpact impact{events.first()};
    for (const Event &event : events) {
        if (removes(impact.net) && bringsBack(catalog, impact.net, event)) {
            impact.undone = std::exchange(impact.net, event);
        } else if (gravityOf(event.subject.change) >= gravityOf(impact.net.subject.change)
                   && (event.subject.change != SubjectChange::Promoted
                       || event.subject.stage >= impact.net.subject.stage)) {
            impact.net = event;
            if (removes(event))
                impact.undone.reset();
        }
    }
    // The deprecation often names the successor that the removal does not.
    for (const Event &event : events) {
        if (impact.net.subject.replacement.isEmpty() && isGoing(impact.net.subject.change))
            impact.net.subject.replacement = event.subject.replacement;
        if (event.subject.lockedTo)
            impact.net.subject.lockedTo = event.subject.lockedTo;
    }
    return impact;
}

QList<QList<Event>> eventsBySubject(const Comparison &comparison)
{
    const Catalog &catalog = *comparison.catalog;
    QList<NoteIndex> notes = comparison.notes(ChangeStatus::New, true);
    std::ranges::stable_sort(notes, std::greater<>(), [&](NoteIndex note) { return catalog.note(note).release; });
    QMap<std::tuple<SubjectType, QString, QString>, QList<Event>> bySubject;
    for (const NoteIndex note : std::as_const(notes)) {
        for (const Subject &subject : catalog.subjects(note)) {
            // Only its kinds tell one version without a group from another.
            const QString owner =
                subject.name.contains(u'/') ? subject.program : subject.program + subject.kinds.join(u' ');
            bySubject[{subject.type, subject.name, owner}].append({note, subject});
        }
    }
    return bySubject.values();
}

} // namespace relscope
