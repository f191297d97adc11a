#include "compare/comparison.h"

#include "base/literals.h"
#include "base/logging.h"
#include "base/parallel.h"
#include "base/pattern.h"
#include "compare/components.h"
#include "compare/lineage.h"
#include "compare/warnings.h"

namespace relscope {
namespace {

/// The part of a comparison that each hop needs too.
Comparison compareNotes(const CatalogPtr &catalog, ReleaseIndex from, ReleaseIndex to, Lineage lineage,
                        const std::optional<Version> &running = {})
{
    const ReleaseSet before = historyOf(catalog->changelog(), lineage, from);
    const ReleaseSet after = historyOf(catalog->changelog(), lineage, to);
    Comparison comparison{catalog,
                          from,
                          to,
                          lineage,
                          running.value_or(catalog->changelog().version(from)),
                          membersOf(after & ~before),
                          membersOf(before & ~after)};
    comparison.changes = changesBetween(*catalog, before, after);
    comparison.advisories = compareAdvisories(*catalog, comparison.running, to, after, comparison.changes);
    return comparison;
}

Hop hopOf(const Comparison &step)
{
    return {step.from, step.to, int(step.notes(ChangeStatus::LeftBehind).size()), step.reopenedCves(),
            step.cvesWith(CveStatus::Introduced)};
}

/// The newest patch of each line between the two ends, oldest first.
QList<ReleaseIndex> stopsOnTheWay(const Comparison &comparison)
{
    const Changelog &changelog = comparison.changelog();
    const Line first = changelog.version(comparison.from).line();
    const Line last = changelog.version(comparison.to).line();
    QList<ReleaseIndex> stops;
    if (comparison.lineage != Lineage::Branching)
        return stops;
    for (const ReleaseIndex release : comparison.gained | std::views::reverse) {
        const Line line = changelog.version(release).line();
        const auto stop = first < line && line < last ? newestOfLine(changelog, line) : std::nullopt;
        if (stop && (stops.isEmpty() || stops.last() != *stop))
            stops.append(*stop);
    }
    return stops;
}

QList<Hop> routeOf(const Comparison &comparison, const Progress &progress)
{
    if (comparison.direction() == Comparison::Direction::Same)
        return {};
    QList<ReleaseIndex> stops = stopsOnTheWay(comparison);
    // Each hop is a comparison of its own, and nobody takes hundreds.
    constexpr qsizetype mostStops = 100;
    if (stops.isEmpty() || stops.size() > mostStops)
        return {hopOf(comparison)};
    stops.append(comparison.to);
    stops.prepend(comparison.from);
    std::vector<Hop> hops(size_t(stops.size() - 1));
    std::atomic<int> done = 0;
    forEachInParallel(std::ssize(hops), 1, [&](qsizetype hop) {
        if (progress.isCancelled())
            return;
        hops[size_t(hop)] = hopOf(compareNotes(comparison.catalog, stops.at(hop), stops.at(hop + 1), comparison.lineage,
                                               hop == 0 ? std::optional(comparison.running) : std::nullopt));
        progress.report(++done, int(stops.size()));
    });
    return {hops.begin(), hops.end()};
}

bool mendsRegressionOf(const Note &note, const Version &target)
{
    constexpr qsizetype opening = 250;
    static const Pattern regression =
        caseless(uR"((?:(\d+\.\d+\.\d+)\+? )?regression(?: (?:introduced )?(?:in|since|from) v?(\d+\.\d+\.\d+))?)"_s);
    const auto match = regression.matchView(QStringView(note.text).left(opening));
    // One that came in with a later patch is not in the target.
    const auto origin = Version::parse(match.capturedView(match.hasCaptured(1) ? 1 : 2));
    return match.hasMatch() && (!origin || *origin <= target.finalVersion());
}

std::optional<BetterTarget> betterTargetOf(const Comparison &comparison)
{
    const Version &target = comparison.changelog().version(comparison.to);
    const auto newest = target.isNumbered() ? newestOfLine(comparison.changelog(), target.line()) : std::nullopt;
    if (!newest || *newest >= comparison.to)
        return std::nullopt;

    const Comparison onwards = compareNotes(comparison.catalog, comparison.to, *newest, comparison.lineage);
    BetterTarget better{*newest};
    for (const NoteIndex note : onwards.notes(ChangeStatus::New)) {
        if (mendsRegressionOf(comparison.catalog->note(note), target))
            better.regressionFixes.append(note);
    }
    for (const CveOutcome &outcome : onwards.advisories) {
        if (outcome.status == CveStatus::Fixed || outcome.status == CveStatus::Mentioned)
            better.cves.append(outcome.id);
    }
    return better;
}

} // namespace

Comparison::Direction Comparison::direction() const
{
    return from == to ? Direction::Same : to < from ? Direction::Upgrade : Direction::Downgrade;
}

const Change *Comparison::changeOf(NoteIndex note) const
{
    const qsizetype position = changePositions.value(note, -1);
    return position < 0 ? nullptr : &changes[position];
}

QList<NoteIndex> Comparison::notes(ChangeStatus status, bool withSuperseded) const
{
    QList<NoteIndex> found;
    for (const Change &change : changes) {
        if (change.status == status && (withSuperseded || !change.supersededBy))
            found.append(change.note);
    }
    return found;
}

qsizetype Comparison::hopOfRelease(ReleaseIndex release) const
{
    const auto hop = std::ranges::find_if(hops, [release](const Hop &candidate) { return candidate.to <= release; });
    return std::min(hop - hops.begin(), hops.size() - 1);
}

qsizetype Comparison::count(CveStatus status) const
{
    return std::ranges::count(advisories, status, &CveOutcome::status);
}

QStringList Comparison::cvesWith(CveStatus status) const
{
    QStringList ids;
    for (const CveOutcome &outcome : advisories) {
        if (outcome.status == status)
            ids.append(outcome.id);
    }
    return ids;
}

QStringList Comparison::reopenedCves() const
{
    return cvesWith(CveStatus::Reopened) + cvesWith(CveStatus::Introduced) + cvesWith(CveStatus::LeftBehind);
}

Comparison compare(const CatalogPtr &catalog, ReleaseIndex from, ReleaseIndex to, std::optional<Lineage> lineage,
                   const Progress &progress, const std::optional<Version> &running)
{
    const Changelog &changelog = catalog->changelog();
    const LineageGuess chosen =
        lineage ? LineageGuess{*lineage, Message(Code::LineageChosen)} : guessLineage(changelog);
    Comparison comparison;
    // What judging needs is read meanwhile, so that no core has to wait for it later.
    runInParallel({[&] { comparison = compareNotes(catalog, from, to, chosen.lineage, running); },
                   [&] { catalog->prepareToJudge(); }});
    comparison.lineageReason = chosen.reason;
    for (qsizetype position = 0; position < comparison.changes.size(); ++position)
        comparison.changePositions.insert(comparison.changes.at(position).note, position);
    if (progress.isCancelled())
        return comparison;

    const ReleaseSet before = historyOf(changelog, comparison.lineage, from);
    const ReleaseSet after = historyOf(changelog, comparison.lineage, to);
    runInParallel({[&] { comparison.hops = routeOf(comparison, progress); },
                   [&] { comparison.dependencies = compareDependencies(changelog, before, after); },
                   [&] { comparison.components = compareComponents(*catalog, before, after); },
                   [&] { comparison.betterTarget = betterTargetOf(comparison); },
                   // Every view of a comparison shows what may break.
                   [&] { catalog->judgeAhead(comparison.notes(ChangeStatus::New, true)); }});
    comparison.warnings = warningsFor(comparison);
    qCDebug(logCompare) << changelog.versionText(from) << "to" << changelog.versionText(to) << "is"
                        << lineageId(comparison.lineage) << "with" << comparison.changes.size() << "changes in"
                        << comparison.hops.size() << "hops";
    return comparison;
}

} // namespace relscope
