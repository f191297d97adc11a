#include "models/plantables.h"

#include "markdown/markdown.h"
#include "present/labels.h"
#include "present/phrases.h"
#include "present/reviewphrases.h"
#include "present/richtext.h"
#include "present/tr.h"

namespace relscope {

RecordTable markTable(const Plan &plan)
{
    RecordTable table{{{Tr::tr("Where"), 44}, {Tr::tr("What"), 0}, {Tr::tr("Comment"), 0}, {Tr::tr("Review"), 14}}};
    const auto recordOf = [](const Mark &mark) {
        return Record{{Cell::plain(markPlace(mark)), Cell::plain(mark.text), Cell::plain(commentText(mark))},
                      escapeMarkdown(mark.text)};
    };
    for (const Mark &mark : plan.strayMarks()) {
        Record record = recordOf(mark);
        record.strayKey = mark.key;
        table.add(strayMarksTitle(), record);
    }
    for (const ReviewState state :
         {ReviewState::Todo, ReviewState::Unreviewed, ReviewState::Done, ReviewState::NotRelevant}) {
        for (const PlanItem &item : plan.marks->marks().isEmpty() ? PlanItems() : plan.items) {
            if (item.state != state || plan.markOn(item).isBlank())
                continue;
            Record record = recordOf(plan.markOn(item));
            if (item.isNote())
                record = {record.cells,
                          escapeMarkdown(rewordingRemark(*plan.marks, item.ref)),
                          plan.comparison->catalog->note(item.note()).source,
                          {item.note()}};
            record.item = item.ref;
            table.add(reviewStateLabel(state), record);
        }
    }
    return table;
}

} // namespace relscope
