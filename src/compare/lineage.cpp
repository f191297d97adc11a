#include "compare/lineage.h"

#include "compare/clock.h"

namespace relscope {
namespace {

/// The patches of one line, and the first final release of the next.
struct Succession {
    QList<ReleaseIndex> patches;
    /// The next line's .0, then its pre-releases.
    QList<ReleaseIndex> openers;
};

/// Newest first.
QList<Succession> successionsOf(const Changelog &changelog)
{
    QList<Succession> found;
    QList<ReleaseIndex> openers;
    for (ReleaseIndex release = 0; release < changelog.releases.size(); ++release) {
        const Version &version = changelog.version(release);
        const bool isNextLine = !openers.isEmpty() && changelog.version(openers.first()).line() != version.line();
        if (version.opensLine()) {
            openers = isNextLine ? QList{release} : openers + QList{release};
        } else if (isNextLine && !version.isPrerelease()
                   && version.line().sharesNumbering(changelog.version(openers.first()).line())) {
            if (found.isEmpty() || found.last().openers != openers)
                found.append({{}, openers});
            found.last().patches.append(release);
        }
    }
    return found;
}

bool opensSinceEarlierLines(const Changelog &changelog)
{
    QMap<Line, bool> branches;
    for (const Release &release : changelog.releases) {
        if (!release.version.opensLine())
            continue;
        const auto since = Version::parse(release.since);
        branches[release.version.line()] |= since && since->opensLine() && since->line() < release.version.line();
    }
    return std::count(branches.cbegin(), branches.cend(), true) * 2 > branches.size();
}

/// The words and the pull requests of some releases' notes.
class Listed
{
public:
    Listed(const Changelog &changelog, const QList<ReleaseIndex> &releases)
    {
        for (const ReleaseIndex release : releases) {
            for (const NoteIndex note : changelog.releases[release].notes()) {
                m_texts.insert(toLabel(changelog.notes[note].text));
                for (const int pull : changelog.notes[note].pulls)
                    m_pulls.insert(pull);
            }
        }
    }

    bool has(const Note &note) const
    {
        return m_texts.contains(toLabel(note.text))
            || std::ranges::any_of(note.pulls, [this](int pull) { return m_pulls.contains(pull); });
    }

private:
    QSet<QString> m_texts;
    QSet<int> m_pulls;
};

/// Nothing when no patch came before the next line.
std::optional<bool> repeatsPatches(const Changelog &changelog, const Clock &clock, const Succession &succession)
{
    const Listed next(changelog, succession.openers);
    int balance = 0;
    bool any = false;
    for (const ReleaseIndex patch : succession.patches) {
        if (clock.isLater(patch, succession.openers.first()))
            continue;
        for (const NoteIndex index : changelog.releases[patch].notes()) {
            if (const Note &note = changelog.notes[index]; !note.prose) {
                balance += next.has(note) ? 1 : -1;
                any = true;
            }
        }
    }
    return any ? std::optional(balance > 0) : std::nullopt;
}

} // namespace

LineageGuess guessLineage(const Changelog &changelog)
{
    // A project's habits change, and those of its recent lines matter.
    constexpr qsizetype recentLines = 6;
    constexpr std::array ofEvidence{Code::LineageByDates, Code::LineageByPosition, Code::LineageByPulls,
                                    Code::LineageByNumbers};
    if (opensSinceEarlierLines(changelog))
        return {Lineage::Branching, Message(Code::LineageBySince)};
    const Clock clock(changelog);
    const QList<Succession> successions = successionsOf(changelog).mid(0, recentLines);
    int balance = 0;
    std::array<int, ofEvidence.size()> evidence{};
    for (const Succession &succession : successions) {
        if (const auto repeats = repeatsPatches(changelog, clock, succession))
            balance += *repeats ? 1 : -1;
        ++evidence.at(size_t(clock.evidenceFor(succession.patches.first(), succession.openers.first())));
    }
    if (balance > 0)
        return {Lineage::Branching, Message(Code::LineageByRepeats)};
    const size_t commonest = size_t(std::ranges::max_element(evidence) - evidence.begin());
    return {Lineage::Linear, Message(successions.isEmpty() ? Code::LineageWithoutPatches : ofEvidence.at(commonest))};
}

Messages lineageWarnings(const Changelog &changelog, Lineage lineage, ReleaseIndex from, ReleaseIndex to)
{
    // A project that writes "since" has one tool, which lists every change of a line in its .0.
    if (to >= from || opensSinceEarlierLines(changelog))
        return {};
    const Clock clock(changelog);
    const Listed had(changelog,
                     lineage == Lineage::Branching
                         ? membersOf(historyOf(changelog, lineage, to) | historyOf(changelog, lineage, from))
                         : QList<ReleaseIndex>());
    QStringList doubtful;
    for (const Succession &succession : successionsOf(changelog)) {
        const ReleaseIndex next = succession.openers.first();
        for (const ReleaseIndex patch : succession.patches) {
            if (patch >= from || succession.openers.last() < to || clock.isLater(patch, next))
                continue;
            const auto isMissed = [&](NoteIndex note) {
                return changelog.notes[note].actionRequired() && !had.has(changelog.notes[note]);
            };
            if (lineage == Lineage::Branching
                    ? std::ranges::any_of(changelog.releases[patch].notes(), isMissed)
                    : clock.evidenceFor(patch, next) == Clock::Evidence::None && !changelog.releases[patch].onlyGuide)
                doubtful.prepend(changelog.versionText(patch));
        }
    }
    if (doubtful.isEmpty())
        return {};
    return {lineage == Lineage::Branching ? Message(Code::ActionOnSideBranch, abridged(doubtful))
                                          : Message(Code::OrderUnknown, abridged(doubtful), changelog.versionText(to))};
}

} // namespace relscope
