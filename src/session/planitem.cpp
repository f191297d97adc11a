#include "session/planitem.h"

namespace relscope {

QList<NoteIndex> notesOf(const PlanItems &items)
{
    QList<NoteIndex> notes;
    notes.reserve(items.size());
    std::ranges::transform(items, std::back_inserter(notes), &PlanItem::note);
    return notes;
}

PlanItems ofHop(PlanItems items, qsizetype hop)
{
    items.removeIf([hop](const PlanItem &item) { return item.hop != hop; });
    return items;
}

PlanItems whereRoutine(PlanItems items, bool routine)
{
    items.removeIf([routine](const PlanItem &item) { return item.routine != routine; });
    return items;
}

} // namespace relscope
