#include "review/useplacement.h"

namespace relscope {
namespace {

QStringList placeOf(const UseIdentity &use)
{
    return {use.file, use.name, use.object, use.keys};
}

} // namespace

UsePlacement::UsePlacement(const Audit &audit)
    : m_audit(audit)
{
    for (int position = 0; position < audit.findings.size(); ++position)
        m_byPlace[placeOf(audit.findings[position].identity)].append(position);
}

QList<int> UsePlacement::findingsOf(const UseIdentity &marked) const
{
    const auto keeping = [&](QList<int> positions, QString UseIdentity::*trait) {
        positions.removeIf([&](int each) { return m_audit.findings[each].identity.*trait != marked.*trait; });
        return positions;
    };
    const QList<int> neighbours = m_byPlace.value(placeOf(marked));
    // What was decided about a deprecation does not hold for a removal.
    if (neighbours.isEmpty() || (m_audit.findings[neighbours.first()].identity.gone && !marked.gone))
        return {};
    QList<int> lookalikes = keeping(neighbours, &UseIdentity::line);
    if (marked.lookalikes == 1 && lookalikes.size() == 1)
        return lookalikes;
    if (QList<int> copies = keeping(lookalikes, &UseIdentity::context); copies.size() == marked.copies)
        return copies;
    // The rest of its line was edited, but its object has this one setting as before.
    const bool isOnlyOne = !marked.object.isEmpty() && marked.neighbours == 1 && neighbours.size() == 1;
    return isOnlyOne ? keeping(neighbours, &UseIdentity::value) : QList<int>();
}

} // namespace relscope
