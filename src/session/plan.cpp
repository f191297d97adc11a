#include "session/plan.h"

#include "base/tr.h"
#include "query/notelist.h"

namespace relscope {

Query withMarks(Query query, const MarkIndexPtr &marks)
{
    query.setReviewStates([marks](NoteIndex note) { return marks->stateOf(note); });
    return query;
}

Query Plan::query() const
{
    return withMarks(search.narrowedBy(filter), marks);
}

QList<NoteIndex> Plan::notes(ChangeStatus status) const
{
    const Query both = query();
    QList<NoteIndex> found = filterNotes(*comparison->catalog, comparison->notes(status, true), both);
    found.removeIf([&](NoteIndex note) {
        const auto &winner = comparison->changeOf(note)->supersededBy;
        return winner && both.matches(*comparison->catalog, *winner);
    });
    return found;
}

int Plan::setAsideCount() const
{
    const QList<NoteIndex> fresh = comparison->notes(ChangeStatus::New);
    return int(fresh.size() - filterNotes(*comparison->catalog, fresh, withMarks(filter, marks)).size());
}

QList<Mark> Plan::strayMarks() const
{
    QMap<QString, Mark> stray = marks->marks();
    stray.removeIf([this](const auto &entry) { return marks->noteOf(entry.key()).has_value(); });
    for (const CveOutcome &outcome : comparison->advisories)
        stray.remove(marks->of(outcome).key);
    for (const Finding &finding : audit ? audit->findings : QList<Finding>())
        stray.remove(marks->of(finding).key);
    return stray.values();
}

Plan::ReviewProgress Plan::progress() const
{
    const Catalog &catalog = *comparison->catalog;
    ReviewProgress result;
    const auto count = [&result](Tally &tally, ReviewState state) {
        ++tally.total;
        tally.reviewed += state == ReviewState::Unreviewed ? 0 : 1;
        result.todo += state == ReviewState::Todo ? 1 : 0;
    };
    // A search is passing; only the saved filter changes what there is to review.
    for (const NoteIndex note : Plan{comparison, audit, marks, filter, {}}.notes(ChangeStatus::New)) {
        if (catalog.note(note).actionRequired())
            count(result.actions, marks->stateOf(note));
        else if (catalog.breakage(note).mayBreak())
            count(result.others, marks->stateOf(note));
        else
            result.todo += marks->stateOf(note) == ReviewState::Todo ? 1 : 0;
    }
    for (const CveOutcome &outcome : comparison->advisories) {
        if (isSetback(outcome.status))
            count(result.others, marks->of(outcome).state);
    }
    for (const Finding &finding : audit ? audit->findings : QList<Finding>())
        count(result.others, marks->of(finding).state);
    return result;
}

QString Plan::ReviewProgress::text() const
{
    QStringList parts;
    if (actions.total > 0)
        parts.append(Tr::tr("%1 of %2 that need action are reviewed").arg(actions.reviewed).arg(actions.total));
    if (others.total > 0)
        parts.append((parts.isEmpty() ? Tr::tr("%1 of %2 risks are reviewed") : Tr::tr("%1 of %2 other risks"))
                         .arg(others.reviewed)
                         .arg(others.total));
    if (todo > 0)
        parts.append(Tr::tr("%1 to do").arg(todo));
    return parts.join(u" · "_s);
}

} // namespace relscope
