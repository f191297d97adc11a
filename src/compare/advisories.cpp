#include "compare/advisories.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "compare/dependencies.h"

namespace relscope {
namespace {

bool covers(const VersionRange &range, const Version &version)
{
    if (range.first && version.finalVersion() < *range.first)
        return false;
    if (!range.last)
        return true;
    if (range.excludesLast)
        return version < *range.last;
    return range.throughLine ? version.line() <= range.last->line() : version <= *range.last;
}

/// The newest line for which the advisory lists a fix or the end of a range.
std::optional<Line> newestLineNamed(const Advisory &advisory)
{
    std::optional<Line> newest;
    for (const Version &fix : advisory.fixed)
        newest = std::max(newest, std::optional(fix.line()));
    // Without any fix there is nothing from which newer lines could have inherited one.
    for (const VersionRange &range : advisory.affected) {
        if (const auto &end = range.last ? range.last : range.first; newest && end)
            newest = std::max(*newest, end->line());
    }
    return newest;
}

CveStatus statusOf(Exposure from, Exposure to)
{
    if (to == Exposure::NotStated)
        return CveStatus::Unknown;
    if (to == Exposure::Safe)
        return from == Exposure::Affected ? CveStatus::Fixed : CveStatus::Unaffected;
    return from == Exposure::Safe    ? CveStatus::Reopened
        : from == Exposure::Affected ? CveStatus::Open
                                     : CveStatus::Introduced;
}

CveOutcome outcomeOf(const Advisory &advisory, const Version &from, const Version &to)
{
    CveOutcome outcome{advisory.id, CveStatus::Unknown, advisory, judge(advisory, from), judge(advisory, to)};
    outcome.status = statusOf(outcome.from.exposure, outcome.to.exposure);
    const auto fix = std::ranges::upper_bound(advisory.fixed, to);
    if (outcome.to.exposure != Exposure::Safe && fix != advisory.fixed.end())
        outcome.nearestSafe = *fix;
    return outcome;
}

QSet<QString> cvesNamedIn(const Catalog &catalog, const ReleaseSet &releases)
{
    QSet<QString> ids;
    for (const ReleaseIndex release : membersOf(releases)) {
        for (const NoteIndex note : catalog.release(release).notes()) {
            for (const QString &id : catalog.note(note).cves())
                ids.insert(id);
        }
    }
    return ids;
}

/// For each CVE, the first later patch of the target's line whose notes name it.
QHash<QString, std::optional<Version>> laterPatchesNaming(const Catalog &catalog, ReleaseIndex to)
{
    const Changelog &changelog = catalog.changelog();
    QHash<QString, std::optional<Version>> patches;
    for (ReleaseIndex release = to - 1;
         release >= 0 && changelog.version(release).line() == changelog.version(to).line(); --release) {
        for (const NoteIndex note : catalog.release(release).notes()) {
            for (const QString &id : catalog.note(note).cves())
                patches.insert(id, patches.value(id, changelog.version(release)));
        }
    }
    return patches;
}

/// The modules that a note names, with the versions to which it or its release moves them.
QMap<QString, QString> modulesMovedBy(const Catalog &catalog, NoteIndex index)
{
    static const Pattern modulePath(uR"(\b[\w-]+(?:\.[\w-]+)+(?:/[\w-]+(?:\.[\w-]+)*)+)"_s);
    const Note &note = catalog.note(index);
    QMap<QString, QString> modules;
    for (const auto &match : modulePath.globalMatch(note.text)) {
        for (const DependencyChange &change : catalog.release(note.release).dependencies) {
            if (change.name.compare(match.capturedView(), Qt::CaseInsensitive) == 0)
                modules.insert(change.name, change.to);
        }
    }
    if (const auto &bump = catalog.bump(index); modules.isEmpty() && bump && bump->thing.contains(u'/'))
        modules.insert(bump->thing, u'v' + bump->version.text());
    return modules;
}

/// Safe where a fix is a module's new version, and a history has that version or a later one.
Verdict judgeByModules(const Catalog &catalog, NoteIndex fix, const ReleaseSet &history)
{
    using Direction = DependencyDelta::Direction;
    Verdict verdict;
    const QMap<QString, QString> modules = modulesMovedBy(catalog, fix);
    for (const auto &[module, fixed] : modules.asKeyValueRange()) {
        const QString version = moduleVersionIn(catalog.changelog(), history, module).value_or(QString());
        const Direction direction = directionOf(fixed, version);
        if (version.isEmpty() || (direction != Direction::Upgraded && direction != Direction::Unchanged))
            return {};
        verdict = {Exposure::Safe, Message(Code::ModuleHasFix, module, fixed, version)};
    }
    return verdict;
}

} // namespace

Verdict judge(const Advisory &advisory, const Version &version)
{
    if (!version.isNumbered())
        return {Exposure::NotStated, Message(Code::NoVersionNumber)};
    const auto range =
        std::ranges::find_if(advisory.affected, [&](const VersionRange &r) { return covers(r, version); });

    const auto fix = std::ranges::find(advisory.fixed, version.line(), &Version::line);
    if (fix != advisory.fixed.end() && version < *fix)
        return {Exposure::Affected, Message(Code::LineFixedFrom, fix->text())};
    if (fix != advisory.fixed.end()) {
        const auto clash = std::ranges::find_if(advisory.affected, [&](const VersionRange &r) {
            return r.last && !r.throughLine && r.last->line() == version.line() && covers(r, version);
        });
        if (clash != advisory.affected.end())
            return {Exposure::Safe, Message(Code::FixedAndAffected, fix->text(), clash->text), true};
        return {Exposure::Safe, Message(Code::FixedIn, fix->text())};
    }
    if (const auto newest = newestLineNamed(advisory); newest && version.line() > *newest)
        return {Exposure::Safe, Message(Code::NewerThanAdvisory, newest->text())};
    if (range != advisory.affected.end())
        return {Exposure::Affected, Message(Code::ListedAsAffected, range->text)};
    return {Exposure::NotStated, Message(Code::AdvisorySilent, version.line().text())};
}

QString exposureId(Exposure exposure)
{
    constexpr std::array ids{"safe"_L1, "affected"_L1, "not_stated"_L1};
    return ids.at(size_t(exposure));
}

QString cveStatusId(CveStatus status)
{
    constexpr std::array ids{"reopened"_L1, "introduced"_L1, "left_behind"_L1, "open"_L1,
                             "fixed"_L1,    "mentioned"_L1,  "unknown"_L1,     "unaffected"_L1};
    return ids.at(size_t(status));
}

bool isSetback(CveStatus status)
{
    return status == CveStatus::Reopened || status == CveStatus::Introduced || status == CveStatus::LeftBehind;
}

QList<Advisory> allAdvisories(const Changelog &changelog)
{
    QMap<QString, Advisory> byId;
    for (const Release &release : changelog.releases) {
        for (const Advisory &block : release.advisories) {
            Advisory &advisory = byId[block.id];
            if (advisory.id.isEmpty())
                advisory = block;
            if (advisory.fixed.size() + advisory.affected.size() > 2 * Advisory::mostVersions)
                continue;
            for (const Version &fix : block.fixed)
                appendUnique(advisory.fixed, fix);
            for (const VersionRange &range : block.affected) {
                if (std::ranges::find(advisory.affected, range.text, &VersionRange::text) == advisory.affected.end())
                    advisory.affected.append(range);
            }
            // A block without lists still says that its own release has the fix.
            if (block.fixed.isEmpty() && block.affected.isEmpty() && release.version.isNumbered())
                appendUnique(advisory.fixed, release.version);
        }
    }
    for (Advisory &advisory : byId)
        std::ranges::sort(advisory.fixed);
    return byId.values();
}

QList<CveOutcome> compareAdvisories(const Catalog &catalog, const Version &from, ReleaseIndex to,
                                    const ReleaseSet &toHistory, const QList<Change> &changes)
{
    const Changelog &changelog = catalog.changelog();
    QMap<QString, CveOutcome> outcomes;
    for (const Advisory &advisory : allAdvisories(changelog))
        outcomes.insert(advisory.id, outcomeOf(advisory, from, changelog.version(to)));

    const QSet<QString> namedByTarget = cvesNamedIn(catalog, toHistory);
    const auto laterPatches = laterPatchesNaming(catalog, to);
    const auto record = [&](NoteIndex note, bool gained) {
        for (const QString &id : catalog.note(note).cves()) {
            if (!outcomes.contains(id) && gained) {
                outcomes.insert(id, {id, CveStatus::Mentioned});
            } else if (!outcomes.contains(id) && !namedByTarget.contains(id)) {
                const Verdict target = judgeByModules(catalog, note, toHistory);
                outcomes.insert(
                    id,
                    target.exposure == Exposure::Safe
                        ? CveOutcome{id, CveStatus::Unaffected, {}, {Exposure::Safe}, target}
                        : CveOutcome{id, CveStatus::LeftBehind, {}, {Exposure::Safe}, {}, laterPatches.value(id)});
            }
            if (outcomes.contains(id))
                outcomes[id].notes.append(note);
        }
    };
    for (const Change &change : changes) {
        if (change.status != ChangeStatus::AlreadyHad)
            record(change.note, change.status == ChangeStatus::New);
    }

    QList<CveOutcome> sorted = outcomes.values();
    std::ranges::reverse(sorted);
    std::ranges::stable_sort(sorted, {}, [](const CveOutcome &outcome) {
        return std::tuple(outcome.status, !outcome.isSilentOnStart(),
                          outcome.advisory ? -outcome.advisory->score.value_or(0) : 0);
    });
    return sorted;
}

} // namespace relscope
