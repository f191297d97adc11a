#include "compare/history.h"

#include "base/literals.h"

namespace relscope {
namespace {

ReleaseSet branchingHistory(const Changelog &changelog, ReleaseIndex release)
{
    ReleaseSet set(changelog.releases.size());
    const Line line = changelog.version(release).line();
    for (ReleaseIndex older = release; older < set.size(); ++older)
        set.setBit(older,
                   changelog.version(older).line() == line
                       || (changelog.version(older).opensLine() && changelog.version(older).package() == line.package));
    return set;
}

/// Tells which of two releases came first: by date, or else by position in their file.
class Clock
{
public:
    explicit Clock(const Changelog &changelog)
        : m_releases(changelog.releases)
        , m_newestFirst(changelog.files.size())
    {
        for (qsizetype i = 1; i < m_releases.size(); ++i) {
            const SourceSpan &newer = m_releases[i - 1].sources.first();
            const SourceSpan &older = m_releases[i].sources.first();
            if (newer.file == older.file)
                m_newestFirst[newer.file] += newer.firstLine <= older.firstLine ? 1 : -1;
        }
    }

    bool isLater(ReleaseIndex candidate, ReleaseIndex reference) const
    {
        const Release &a = m_releases[candidate];
        const Release &b = m_releases[reference];
        if (a.date.isValid() && b.date.isValid())
            return a.date > b.date;
        if (a.status == ReleaseStatus::Unreleased && !a.date.isValid() && b.status != ReleaseStatus::Unreleased)
            return true;
        const SourceSpan &first = a.sources.first();
        const SourceSpan &second = b.sources.first();
        if (first.file != second.file || first.firstLine == second.firstLine)
            return false;
        return (first.firstLine < second.firstLine) == (m_newestFirst[first.file] >= 0);
    }

private:
    const QList<Release> &m_releases;
    QList<int> m_newestFirst;
};

ReleaseSet linearHistory(const Changelog &changelog, ReleaseIndex release)
{
    ReleaseSet set(changelog.releases.size());
    const Clock clock(changelog);
    const QString package = changelog.version(release).package();
    while (release < set.size() && changelog.version(release).package() == package) {
        const Line line = changelog.version(release).line();
        ReleaseIndex firstFinal = release;
        for (; release < set.size() && changelog.version(release).line() == line; ++release) {
            set.setBit(release);
            if (!changelog.version(release).isPrerelease())
                firstFinal = release;
        }
        while (release < set.size() && clock.isLater(release, firstFinal))
            ++release;
    }
    return set;
}

} // namespace

QString lineageId(Lineage lineage)
{
    return lineage == Lineage::Branching ? u"branching"_s : u"linear"_s;
}

std::optional<Lineage> lineageFromId(QStringView id)
{
    for (const Lineage lineage : {Lineage::Branching, Lineage::Linear}) {
        if (id == lineageId(lineage))
            return lineage;
    }
    return std::nullopt;
}

Lineage guessLineage(const Changelog &changelog)
{
    QMap<Line, bool> branches;
    for (const Release &release : changelog.releases) {
        if (!release.version.opensLine())
            continue;
        const auto since = Version::parse(release.since);
        branches[release.version.line()] |= since && since->opensLine() && since->line() < release.version.line();
    }
    return std::count(branches.cbegin(), branches.cend(), true) * 2 > branches.size() ? Lineage::Branching
                                                                                      : Lineage::Linear;
}

ReleaseSet historyOf(const Changelog &changelog, Lineage lineage, ReleaseIndex release)
{
    if (changelog.version(release).isNumbered())
        return lineage == Lineage::Branching ? branchingHistory(changelog, release) : linearHistory(changelog, release);

    // What has no number yet builds on the newest release that has one.
    ReleaseIndex numbered = release;
    while (numbered < changelog.releases.size() && !changelog.version(numbered).isNumbered())
        ++numbered;
    ReleaseSet set = numbered < changelog.releases.size() ? historyOf(changelog, lineage, numbered)
                                                          : ReleaseSet(changelog.releases.size());
    set.setBit(release);
    return set;
}

QList<ReleaseIndex> membersOf(const ReleaseSet &set)
{
    QList<ReleaseIndex> members;
    for (ReleaseIndex release = 0; release < set.size(); ++release) {
        if (set.testBit(release))
            members.append(release);
    }
    return members;
}

std::optional<ReleaseIndex> newestOfLine(const Changelog &changelog, const Line &line)
{
    const auto &releases = changelog.releases;
    const auto start = std::ranges::partition_point(releases, [line](const Release &release) {
        return !release.version.isNumbered() || release.version.line() > line;
    });
    if (start == releases.end() || start->version.line() != line)
        return std::nullopt;
    for (auto release = start; release != releases.end() && release->version.line() == line; ++release) {
        if (!release->version.isPrerelease() && release->status == ReleaseStatus::Released)
            return ReleaseIndex(release - releases.begin());
    }
    return ReleaseIndex(start - releases.begin());
}

} // namespace relscope
