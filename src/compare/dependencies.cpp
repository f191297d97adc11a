#include "compare/dependencies.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

using Direction = DependencyDelta::Direction;

/// A final release's list runs from the previous .0, so it replaces those of its pre-releases.
ReleaseSet withoutFoldedPrereleases(const Changelog &changelog, ReleaseSet history)
{
    for (const ReleaseIndex release : membersOf(history)) {
        const Version &version = changelog.version(release);
        const auto finalRelease = version.isPrerelease() ? changelog.find(version.finalVersion()) : std::nullopt;
        if (finalRelease && history.testBit(*finalRelease))
            history.clearBit(release);
    }
    return history;
}

struct Steps {
    const DependencyChange *first = nullptr;
    const DependencyChange *last = nullptr;
};

QMap<QString, Steps> stepsIn(const Changelog &changelog, const ReleaseSet &side)
{
    QMap<QString, Steps> steps;
    const QList<ReleaseIndex> releases = membersOf(side);
    for (const ReleaseIndex release : releases | std::views::reverse) {
        for (const DependencyChange &change : changelog.releases[release].dependencies) {
            Steps &module = steps[change.name];
            module = {module.first ? module.first : &change, &change};
        }
    }
    return steps;
}

/// The GitHub repository behind a Go module's name, and the prefix of its tags.
std::pair<QString, QString> upstreamOf(const DependencyChange &listed)
{
    static const Pattern listedLink(uR"(\A(https://github\.com/[^/]+/[^/]+)/(?:compare|tree)/((?:[^/.]+/)*))"_s);
    static const std::array<std::pair<Pattern, QString>, 5> hosts{{
        {Pattern(uR"(\Agithub\.com/([^/]+/[^/]+)(?:/v\d+)?\z)"_s), QString()},
        {Pattern(uR"(\Agolang\.org/x/([^/]+)\z)"_s), u"golang/"_s},
        {Pattern(uR"(\Ak8s\.io/([^/]+)(?:/v\d+)?\z)"_s), u"kubernetes/"_s},
        {Pattern(uR"(\Asigs\.k8s\.io/([^/]+)(?:/v\d+)?\z)"_s), u"kubernetes-sigs/"_s},
        {Pattern(uR"(\Ago\.uber\.org/([^/]+)\z)"_s), u"uber-go/"_s},
    }};
    if (const auto match = listedLink.match(listed.url); match.hasMatch())
        return {match.captured(1), match.captured(2)};
    for (const auto &[pattern, owner] : hosts) {
        if (const auto match = pattern.match(listed.name); match.hasMatch())
            return {u"https://github.com/"_s + owner + match.captured(1), {}};
    }
    return {};
}

QString upstreamUrl(const DependencyDelta &delta, const DependencyChange &listed)
{
    const auto [repository, tagPrefix] = upstreamOf(listed);
    if (repository.isEmpty())
        return delta.name.section(u'/', 0, 0).contains(u'.') ? u"https://pkg.go.dev/%1?tab=versions"_s.arg(delta.name)
                                                             : listed.url;
    const auto revision = [&tagPrefix](const QString &version) {
        return version.contains(u'.') ? tagPrefix + version.section(u'+', 0, 0) : version;
    };
    if (delta.from.isEmpty() || delta.to.isEmpty())
        return repository + u"/tree/"_s + revision(delta.from + delta.to);
    // GitHub shows nothing when the newer revision comes first.
    const auto [older, newer] =
        delta.direction == Direction::Downgraded ? std::pair(delta.to, delta.from) : std::pair(delta.from, delta.to);
    return repository + u"/compare/"_s + revision(older) + u"..."_s + revision(newer);
}

} // namespace

Direction directionOf(const QString &from, const QString &to)
{
    if (from == to)
        return Direction::Unchanged;
    if (from.isEmpty() || to.isEmpty())
        return from.isEmpty() ? Direction::Added : Direction::Removed;
    const auto before = Version::parse(from);
    const auto after = Version::parse(to);
    // Commit hashes have no order.
    if (!before || !after || *before == *after)
        return Direction::Changed;
    return *after < *before ? Direction::Downgraded : Direction::Upgraded;
}

DependencyDelta deltaOf(const DependencyChange &change)
{
    return {change.name, change.from, change.to, directionOf(change.from, change.to), change.url, change.source};
}

QString directionId(Direction direction)
{
    constexpr std::array ids{"downgraded"_L1, "upgraded"_L1, "changed"_L1, "added"_L1, "removed"_L1, "unchanged"_L1};
    return ids.at(size_t(direction));
}

std::optional<QString> moduleVersionIn(const Changelog &changelog, const ReleaseSet &history, const QString &module)
{
    for (const ReleaseIndex release : membersOf(withoutFoldedPrereleases(changelog, history))) {
        const QList<DependencyChange> &changes = changelog.releases[release].dependencies;
        if (const auto change = std::ranges::find(changes, module, &DependencyChange::name); change != changes.end())
            return change->to;
    }
    return std::nullopt;
}

QList<DependencyDelta> compareDependencies(const Changelog &changelog, const ReleaseSet &from, const ReleaseSet &to)
{
    const ReleaseSet fromLists = withoutFoldedPrereleases(changelog, from);
    const ReleaseSet toLists = withoutFoldedPrereleases(changelog, to);
    const QMap<QString, Steps> fromSteps = stepsIn(changelog, fromLists & ~toLists);
    const QMap<QString, Steps> toSteps = stepsIn(changelog, toLists & ~fromLists);
    QMap<QString, Steps> modules = fromSteps;
    modules.insert(toSteps);

    QList<DependencyDelta> deltas;
    for (const auto &[name, steps] : std::as_const(modules).asKeyValueRange()) {
        const Steps ours = fromSteps.value(name);
        const Steps theirs = toSteps.value(name);
        DependencyDelta delta{name, ours.last ? ours.last->to : steps.first->from,
                              theirs.last ? theirs.last->to : steps.first->from};
        delta.direction = directionOf(delta.from, delta.to);
        if (delta.direction == Direction::Unchanged)
            continue;
        delta.url = upstreamUrl(delta, *steps.last);
        delta.source = steps.last->source;
        deltas.append(delta);
    }
    return deltas;
}

} // namespace relscope
