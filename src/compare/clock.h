#pragma once

#include "changelog/changelog.h"

namespace relscope {

/// Tells which of two releases came first: by date, else by position in their file, else by their pull requests.
class Clock
{
public:
    enum class Evidence : quint8 { Dates, Position, Pulls, None };

    explicit Clock(const Changelog &changelog);

    /// False where nothing tells.
    bool isLater(ReleaseIndex candidate, ReleaseIndex reference) const;
    Evidence evidenceFor(ReleaseIndex candidate, ReleaseIndex reference) const;

private:
    int highestPull(ReleaseIndex release) const;

    const Changelog &m_changelog;
    QList<int> m_newestFirst;
};

} // namespace relscope
