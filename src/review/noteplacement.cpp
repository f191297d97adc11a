#include "review/noteplacement.h"

#include "review/noteidentity.h"

namespace relscope {
namespace {

const NoteIdentity &markedNote(const Mark &mark)
{
    return std::get<NoteIdentity>(mark.identity);
}

std::optional<NoteIndex> theOnlyOne(QList<NoteIndex> notes)
{
    removeRepeats(notes);
    return notes.size() == 1 ? std::optional(notes.constFirst()) : std::nullopt;
}

} // namespace

NotePlacement::NotePlacement(const Comparison &comparison)
    : m_comparison(comparison)
    , m_catalog(*comparison.catalog)
{
    for (ReleaseIndex release = 0; release < comparison.changelog().releases.size(); ++release)
        m_releases.insert(comparison.changelog().versionText(release), release);
}

std::optional<ReleaseIndex> NotePlacement::releaseOf(const Mark &mark) const
{
    if (const auto found = m_releases.constFind(mark.release()); found != m_releases.cend())
        return *found;
    const auto version = Version::parse(mark.release());
    return version ? m_comparison.changelog().find(*version) : std::nullopt;
}

/// The notes of the marked release that still say the same.
QList<NoteIndex> NotePlacement::originalsIn(ReleaseIndex release, const Mark &mark)
{
    const QList<int> &pulls = markedNote(mark).pulls;
    const auto notes = m_catalog.release(release).notes();
    QList<NoteIndex> found;
    if (!pulls.isEmpty()) {
        std::ranges::copy_if(notes, std::back_inserter(found), [&](NoteIndex note) {
            return m_catalog.note(note).pulls.contains(pulls.first()) && hasSameText(mark, m_catalog, note);
        });
        return found;
    }
    QMultiHash<QString, NoteIndex> &byOpening = m_notesByOpening[release];
    if (byOpening.isEmpty()) {
        for (const NoteIndex note : notes)
            byOpening.insert(openingOf(m_catalog.note(note).text), note);
    }
    found = byOpening.values(openingOf(mark.text));
    found.removeIf([&](NoteIndex note) { return !hasSameText(mark, m_catalog, note); });
    // It may have gained a credit, but one of several credited notes with its words need not be it.
    if (found.size() > 1)
        found.removeIf([&](NoteIndex note) { return !m_catalog.note(note).pulls.isEmpty(); });
    return found;
}

/// The one change that has a note as its pre-release copy or its backport. A twin that was only guessed does not count.
std::optional<NoteIndex> NotePlacement::changeHolding(NoteIndex note)
{
    if (m_comparison.changeOf(note))
        return note;
    if (!m_holders) {
        m_holders.emplace();
        for (const Change &change : m_comparison.changes) {
            for (const NoteIndex copy : change.copies)
                m_holders->insert(copy, change.note);
            for (const Twin &twin : change.twins) {
                if (twin.basis != TwinBasis::Reworded)
                    m_holders->insert(twin.note, change.note);
            }
        }
    }
    return theOnlyOne(m_holders->values(note));
}

/// The marked pull request's note in the marked release or its final, after an edit.
std::optional<NoteIndex> NotePlacement::rewordedInPlace(const Mark &mark)
{
    constexpr qsizetype mostListings = 64;
    const QList<int> &pulls = markedNote(mark).pulls;
    const Version marked = Version::parse(mark.release()).value_or(Version::named(mark.release())).finalVersion();
    QList<NoteIndex> changes;
    for (const NoteIndex note :
         pulls.isEmpty() ? QList<NoteIndex>() : m_catalog.notesOfPull(pulls.first(), mostListings)) {
        if (const auto change = changeHolding(note); change && m_catalog.versionOf(note).finalVersion() == marked)
            changes.append(*change);
    }
    const auto change = theOnlyOne(changes);
    return change && isRewordingOf(mark, m_catalog, *change) ? change : std::nullopt;
}

/// Whether equal words in another release are the same change. In a later release of one history they are a new one.
bool NotePlacement::mayBeListedAgainIn(const Mark &mark, ReleaseIndex release) const
{
    constexpr qsizetype fewestTellingWords = 3;
    const Changelog &changelog = m_comparison.changelog();
    const Version &other = changelog.version(release);
    const auto marked = Version::parse(mark.release());
    if (marked && marked->finalVersion() == other.finalVersion())
        return *marked != other && markedNote(mark).pulls.isEmpty();
    if (wordingOf(mark.text).words.size() < fewestTellingWords)
        return false;
    // What was unreleased has since got its number.
    if (!marked)
        return !Version::parseDebian(mark.release());
    const bool isBackport = !marked->opensLine() && marked->line() < other.line();
    const bool isOriginal = !other.opensLine() && other.line() < marked->line();
    return m_comparison.lineage == Lineage::Branching && other.isNumbered() && (isBackport || isOriginal);
}

std::optional<NoteIndex> NotePlacement::listedElsewhere(const Mark &mark)
{
    if (!m_changesByOpening) {
        m_changesByOpening.emplace();
        for (const Change &change : m_comparison.changes)
            m_changesByOpening->insert(openingOf(m_catalog.note(change.note).text), change.note);
    }
    QList<NoteIndex> alike = m_changesByOpening->values(openingOf(mark.text));
    alike.removeIf([&](NoteIndex note) { return !hasSameText(mark, m_catalog, note); });
    const auto note = theOnlyOne(alike);
    if (!note)
        return std::nullopt;
    const Note &listed = m_catalog.note(*note);
    const bool isSamePull = !listed.pulls.isEmpty() && listed.pulls == markedNote(mark).pulls;
    return isSamePull || mayBeListedAgainIn(mark, listed.release) ? note : std::nullopt;
}

QList<NotePlacement::Placed> NotePlacement::placesOf(const Mark &mark)
{
    const auto release = releaseOf(mark);
    const QList<NoteIndex> originals = release ? originalsIn(*release, mark) : QList<NoteIndex>();
    // An excerpt that fits two notes does not say which was meant.
    if (originals.size() > 1 && markedNote(mark).digest.isEmpty())
        return {};
    QList<Placed> places;
    for (const NoteIndex original : originals) {
        const auto change = changeHolding(original);
        if (!change)
            continue;
        // Of a note that is still there, all is known that a mark of format 1 left out.
        const Mark known = *change == original ? mark : blankMarkOf(m_catalog, original);
        if (*change == original || hasSameText(known, m_catalog, *change) || isRewordingOf(known, m_catalog, *change))
            places.append({*change, *change == original});
    }
    if (!places.isEmpty())
        return places;
    auto note = originals.isEmpty() ? rewordedInPlace(mark) : std::nullopt;
    note = note ? note : listedElsewhere(mark);
    return note ? QList<Placed>{{*note}} : QList<Placed>();
}

} // namespace relscope
