#include "compare/sidebyside.h"

#include "query/notelist.h"

namespace relscope {
namespace {

/// Each note of a release, with the words that its pre-releases had for the same pull request.
QList<Wordings> wordingsIn(const Catalog &catalog, ReleaseIndex release)
{
    constexpr qsizetype mostEarlierWordings = 4;
    const Changelog &changelog = catalog.changelog();
    QMultiHash<int, NoteIndex> earlier;
    for (ReleaseIndex older = release + 1;
         older < changelog.releases.size() && changelog.version(older).finalVersion() == changelog.version(release);
         ++older) {
        for (const NoteIndex note : catalog.release(older).notes())
            earlier.insert(catalog.note(note).pulls.value(0), note);
    }
    earlier.remove(0);
    QList<Wordings> wordings;
    for (const NoteIndex note : catalog.release(release).notes())
        wordings.append(Wordings{note} + earlier.values(catalog.note(note).pulls.value(0)).mid(0, mostEarlierWordings));
    return wordings;
}

/// For each right note, its one twin on the left.
QHash<NoteIndex, NoteIndex> partnersOf(const Catalog &catalog, ReleaseIndex left, ReleaseIndex right)
{
    QHash<NoteIndex, NoteIndex> partners;
    QSet<NoteIndex> taken;
    const auto join = [&](NoteIndex a, NoteIndex b) {
        if (!partners.contains(b) && !taken.contains(a)) {
            partners.insert(b, a);
            taken.insert(a);
        }
    };
    if (left == right) {
        for (const NoteIndex note : catalog.release(left).notes())
            join(note, note);
        return partners;
    }
    for (const TwinPair &pair : matchTwins(catalog, wordingsIn(catalog, right), wordingsIn(catalog, left)))
        join(catalog.release(left).firstNote + pair.second, catalog.release(right).firstNote + pair.first);

    // Two bumps of one thing are different changes, but read best beside each other.
    QHash<QString, NoteIndex> bumps;
    for (const NoteIndex note : catalog.release(left).notes()) {
        if (catalog.bump(note) && !taken.contains(note))
            bumps.insert(catalog.bump(note)->thing, note);
    }
    for (const NoteIndex note : catalog.release(right).notes()) {
        if (const auto &bump = catalog.bump(note); bump && bumps.contains(bump->thing))
            join(bumps.value(bump->thing), note);
    }
    return partners;
}

} // namespace

QList<AlignedSection> alignNotes(const Catalog &catalog, ReleaseIndex left, ReleaseIndex right)
{
    using State = AlignedRow::State;
    const QHash<NoteIndex, NoteIndex> partners = partnersOf(catalog, left, right);
    const QSet<NoteIndex> taken(partners.cbegin(), partners.cend());

    QList<AlignedSection> sections;
    QHash<QString, qsizetype> positions;
    const auto rowsFor = [&](NoteIndex note) -> QList<AlignedRow> & {
        const QString title = catalog.changelog().sectionPath(catalog.note(note));
        const QString key = toLabel(title);
        if (!positions.contains(key)) {
            positions.insert(key, sections.size());
            sections.append({title, {}});
        }
        return sections[positions.value(key)].rows;
    };

    for (const NoteIndex note : catalog.release(right).notes()) {
        const NoteIndex twin = partners.value(note, -1);
        const State state = twin < 0                             ? State::Added
            : catalog.note(twin).text == catalog.note(note).text ? State::Equal
                                                                 : State::Changed;
        rowsFor(note).append({twin, note, state});
    }
    for (const NoteIndex note : catalog.release(left).notes()) {
        if (!taken.contains(note))
            rowsFor(note).append({note, -1, State::Removed});
    }
    // Twins first: what the two have in common is easier to see when it stands together.
    for (AlignedSection &section : sections)
        std::ranges::stable_sort(section.rows, {}, &AlignedRow::state);
    return sections;
}

AlignedHistories alignHistories(const Comparison &comparison)
{
    using State = AlignedRow::State;
    const Catalog &catalog = *comparison.catalog;
    AlignedHistories histories;
    QSet<NoteIndex> superseding;
    for (const Change &change : comparison.changes) {
        if (change.status != ChangeStatus::LeftBehind)
            continue;
        if (change.supersededBy) {
            histories.shared.append({change.note, *change.supersededBy, State::Changed});
            superseding.insert(*change.supersededBy);
        } else {
            histories.missing.append({change.note, -1, State::Removed});
        }
    }
    for (const Change &change : comparison.changes) {
        if (change.status == ChangeStatus::LeftBehind)
            continue;
        for (const Twin &twin : change.twins)
            histories.shared.append(
                {twin.note, change.note,
                 catalog.note(twin.note).text == catalog.note(change.note).text ? State::Equal : State::Changed});
        if (change.twins.isEmpty() && !superseding.contains(change.note))
            histories.gained.append({-1, change.note, State::Added});
    }
    std::ranges::stable_sort(histories.shared, {}, &AlignedRow::state);
    std::ranges::stable_sort(histories.gained, std::greater(),
                             [&](const AlignedRow &row) { return catalog.note(row.right).release; });
    return histories;
}

} // namespace relscope
