#pragma once

#include "base/literals.h"
#include "compare/impact.h"

namespace relscope {

/// Something that an upgrade removes, renames, deprecates or turns on.
struct Watch {
    Subject subject;
    ReleaseIndex release = 0;
    /// Absent for a removal that only the table of API removals knows.
    std::optional<NoteIndex> note;
    /// For an API: the kinds that it concerns; empty for all.
    QStringList kinds;
    /// From the table of API removals, which is complete for the versions that it lists.
    bool listed = false;
    /// Why a use of it is at best a possible finding; empty when it can be certain.
    Message doubt;
};

/// What to look for in the user's files, by name.
class Watchlist
{
public:
    explicit Watchlist(const Comparison &comparison);

    /// The gravest first.
    const QList<Watch> &find(QByteArrayView name) const;
    /// The programs whose flags are watched.
    const QSet<QString> &programs() const { return m_programs; }
    const Profile &profile() const { return m_profile; }
    QSet<QString> names() const;
    const Messages &warnings() const { return m_warnings; }

private:
    void addImpact(const Comparison &comparison, const Impact &impact);
    void addListedRemovals(const Comparison &comparison);

    const Profile &m_profile;
    QHash<QByteArray, QList<Watch>> m_watches;
    QSet<QString> m_programs;
    Messages m_warnings;
};

} // namespace relscope
