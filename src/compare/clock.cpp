#include "compare/clock.h"

namespace relscope {

Clock::Clock(const Changelog &changelog)
    : m_changelog(changelog)
    , m_newestFirst(changelog.files.size())
{
    for (qsizetype i = 1; i < changelog.releases.size(); ++i) {
        const SourceSpan &newer = changelog.releases[i - 1].sources.first();
        const SourceSpan &older = changelog.releases[i].sources.first();
        if (newer.file == older.file)
            m_newestFirst[newer.file] += newer.firstLine <= older.firstLine ? 1 : -1;
    }
}

int Clock::highestPull(ReleaseIndex release) const
{
    int highest = 0;
    for (const NoteIndex note : m_changelog.releases[release].notes())
        highest = std::max(highest, m_changelog.notes[note].pulls.value(0));
    return highest;
}

Clock::Evidence Clock::evidenceFor(ReleaseIndex candidate, ReleaseIndex reference) const
{
    const Release &a = m_changelog.releases[candidate];
    const Release &b = m_changelog.releases[reference];
    if (a.date.isValid() && b.date.isValid())
        return Evidence::Dates;
    if (a.sources.first().file == b.sources.first().file && a.sources.first().firstLine != b.sources.first().firstLine)
        return Evidence::Position;
    return highestPull(candidate) > 0 && highestPull(reference) > 0 ? Evidence::Pulls : Evidence::None;
}

bool Clock::isLater(ReleaseIndex candidate, ReleaseIndex reference) const
{
    const Release &a = m_changelog.releases[candidate];
    const Release &b = m_changelog.releases[reference];
    if (a.status == ReleaseStatus::Unreleased && !a.date.isValid() && b.status != ReleaseStatus::Unreleased)
        return true;
    switch (evidenceFor(candidate, reference)) {
    case Evidence::Dates:
        return a.date > b.date;
    case Evidence::Position:
        return (a.sources.first().firstLine < b.sources.first().firstLine)
            == (m_newestFirst[a.sources.first().file] >= 0);
    case Evidence::Pulls:
        return !a.version.opensLine() && highestPull(candidate) > highestPull(reference);
    case Evidence::None:
        break;
    }
    return false;
}

} // namespace relscope
