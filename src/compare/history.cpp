#include "compare/history.h"

#include "base/literals.h"
#include "compare/clock.h"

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
        if (!release->isPrerelease() && release->status == ReleaseStatus::Released)
            return ReleaseIndex(release - releases.begin());
    }
    return ReleaseIndex(start - releases.begin());
}

} // namespace relscope
