#include "inventory/useidentity.h"

#include <QHash>
#include <QStringList>

namespace relscope {

void countLookalikes(const QList<UseIdentity *> &uses)
{
    const auto traitsOf = [](const UseIdentity &use) {
        const QStringList place{use.name, use.object, use.keys};
        return std::array{place, place + QStringList{use.line}, place + QStringList{use.line, use.context}};
    };
    QHash<QStringList, int> counts;
    for (const UseIdentity *use : uses) {
        for (const QStringList &traits : traitsOf(*use))
            ++counts[traits];
    }
    for (UseIdentity *use : uses) {
        const auto [place, line, context] = traitsOf(*use);
        use->neighbours = counts.value(place);
        use->lookalikes = counts.value(line);
        use->copies = counts.value(context);
    }
}

} // namespace relscope
