#include "compare/impact.h"

#include "base/literals.h"

#include <map>

namespace relscope {
namespace {

bool removes(const Event &event)
{
    return isGone(event.subject.change);
}

bool bringsBack(const Catalog &catalog, const Event &removal, const Event &later)
{
    static const QRegularExpression undoing =
        caseless(uR"(\b(?:revert|restor|re-?add|re-?introduc|added back|brought back))"_s);
    return catalog.note(later.note).release < catalog.note(removal.note).release && !removes(later)
        && (later.subject.change == SubjectChange::Added || undoing.match(catalog.note(later.note).text).hasMatch());
}

Impact netOf(const Catalog &catalog, const QList<Event> &events)
{
    Impact impact{events.first(), events};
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
    }
    return impact;
}

} // namespace

QList<NoteIndex> Impact::notes() const
{
    QList<NoteIndex> all{net.note};
    for (const Event &event : events | std::views::reverse)
        all.append(event.note);
    removeRepeats(all);
    return all;
}

QList<Impact> impactOf(const Comparison &comparison, bool withIdentifiers)
{
    const Catalog &catalog = *comparison.catalog;
    QList<NoteIndex> notes = comparison.notes(ChangeStatus::New, true);
    std::ranges::stable_sort(notes, std::greater<>(), [&](NoteIndex note) { return catalog.note(note).release; });
    std::map<std::tuple<SubjectType, QString, QString>, QList<Event>> bySubject;
    for (const NoteIndex note : std::as_const(notes)) {
        for (const Subject &subject : catalog.subjects(note)) {
            if (withIdentifiers || subject.type != SubjectType::Identifier)
                bySubject[{subject.type, subject.name, subject.program}].append({note, subject});
        }
    }
    QList<Impact> impacts;
    for (const auto &[key, events] : bySubject)
        impacts.append(netOf(catalog, events));
    std::ranges::stable_sort(impacts, std::greater<>(), [](const Impact &impact) {
        return gravityOf(impact.undone.value_or(impact.net).subject.change);
    });
    return impacts;
}

} // namespace relscope
