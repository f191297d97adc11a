#pragma once

#include "inventory/audit.h"

namespace relscope {

/// Finds marked uses again among the findings of an audit.
class UsePlacement
{
public:
    explicit UsePlacement(const Audit &audit);

    /// Positions in Audit::findings. None in doubt, and several only for uses that nothing tells apart.
    QList<int> findingsOf(const UseIdentity &marked) const;

private:
    const Audit &m_audit;
    QHash<QStringList, QList<int>> m_byPlace;
};

} // namespace relscope
