#include "analysis/catalog.h"

#include "changelog/parallel.h"

namespace relscope {

Catalog::Catalog(Changelog changelog)
    : m_changelog(std::move(changelog))
    , m_searchTexts(m_changelog.notes.size())
    , m_wordings(m_changelog.notes.size())
    , m_bumps(m_changelog.notes.size())
    , m_subjects(m_changelog.notes.size())
    , m_breakages(m_changelog.notes.size())
{
}

const QByteArray &Catalog::searchText(NoteIndex index) const
{
    return m_searchTexts.get(index, [&] { return foldForSearch(note(index).text); });
}

const Wording &Catalog::wording(NoteIndex index) const
{
    return m_wordings.get(index, [&] { return wordingOf(note(index).ownText()); });
}

const std::optional<Bump> &Catalog::bump(NoteIndex index) const
{
    return m_bumps.get(index, [&] { return findBump(note(index).ownText()); });
}

const Vocabulary &Catalog::vocabulary() const
{
    std::call_once(m_learnt, [this] { m_vocabulary = learnVocabulary(m_changelog); });
    return m_vocabulary;
}

const QList<Subject> &Catalog::subjects(NoteIndex index) const
{
    return m_subjects.get(index, [&] { return findSubjects(note(index), vocabulary()); });
}

const Breakage &Catalog::breakage(NoteIndex index) const
{
    return m_breakages.get(index, [&] { return judgeBreakage(note(index), subjects(index)); });
}

void Catalog::judgeAhead(const QList<NoteIndex> &notes) const
{
    constexpr qsizetype batch = 32;
    vocabulary();
    forEachInParallel(notes.size(), batch, [&](qsizetype i) { breakage(notes[i]); });
}

QList<NoteIndex> Catalog::notesOfPull(int pull, qsizetype most) const
{
    std::call_once(m_indexed, [this] {
        for (NoteIndex index = 0; index < m_changelog.notes.size(); ++index) {
            for (const int each : note(index).pulls)
                m_byPull.emplace_back(each, -index);
        }
        std::ranges::sort(m_byPull);
    });
    QList<NoteIndex> notes;
    for (auto entry = std::ranges::lower_bound(m_byPull, pull, {}, &std::pair<int, NoteIndex>::first);
         entry != m_byPull.end() && entry->first == pull && notes.size() < most; ++entry)
        notes.append(-entry->second);
    return notes;
}

QList<NoteIndex> Catalog::sameChangeElsewhere(NoteIndex index) const
{
    const Note &own = note(index);
    QList<NoteIndex> found;
    for (NoteIndex other = 0; other < m_changelog.notes.size() && !own.pulls.isEmpty(); ++other) {
        const Note &candidate = note(other);
        if (candidate.release == own.release || (!found.isEmpty() && note(found.last()).release == candidate.release))
            continue;
        const bool mayBeBackport =
            std::abs(candidate.text.size() - own.text.size()) < 8 && candidate.authors == own.authors;
        if (candidate.pulls == own.pulls
            || (mayBeBackport && !wording(index).placeholder && wording(other).key == wording(index).key))
            found.append(other);
    }
    return found;
}

QByteArray foldForSearch(const QString &text)
{
    QByteArray folded = text.toUtf8();
    if (folded.size() != text.size())
        folded = text.toCaseFolded().toUtf8();
    folded = std::move(folded).toLower();
    folded.squeeze();
    return folded;
}

} // namespace relscope
