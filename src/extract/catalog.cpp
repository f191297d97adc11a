#include "extract/catalog.h"

#include "base/parallel.h"
#include "project/factlist.h"

namespace relscope {

Catalog::Catalog(Changelog changelog)
    : m_changelog(std::move(changelog))
    , m_profile(profileNamed(m_changelog.profile))
    , m_searchTexts(m_changelog.notes)
    , m_wordings(m_changelog.notes.size())
    , m_bumps(m_changelog.notes.size())
    , m_subjects(m_changelog.notes.size())
    , m_breakages(m_changelog.notes.size())
{
}

const Facts &Catalog::facts() const
{
    std::call_once(m_factsRead, [this] {
        if (!m_changelog.factLists.isEmpty())
            m_factsWithLists = withLists(m_profile.facts(), m_changelog.factLists);
        m_facts = m_changelog.factLists.isEmpty() ? &m_profile.facts() : &m_factsWithLists;
    });
    return *m_facts;
}

const Wording &Catalog::wording(NoteIndex index) const
{
    return m_wordings.get(index, [&] { return wordingOf(note(index).ownText()); });
}

const std::optional<Bump> &Catalog::bump(NoteIndex index) const
{
    return m_bumps.get(index, [&] { return findBump(note(index).ownText(), m_profile); });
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
    return m_breakages.get(index, [&] { return judgeBreakage(*this, index); });
}

void Catalog::prepareToJudge() const
{
    runInParallel({[this] { facts(); }, [] { RiskModel::shipped(); }, [this] { vocabulary(); }});
}

void Catalog::judgeAhead(const QList<NoteIndex> &notes) const
{
    constexpr qsizetype batch = 16;
    prepareToJudge();
    forEachInParallel(notes.size(), batch, [&](qsizetype i) { breakage(notes[i]); });
}

void Catalog::prepareSearch(const Progress &progress) const
{
    for (NoteIndex index = 0; index < m_changelog.notes.size() && !progress.isCancelled(); ++index)
        searchText(index);
}

void Catalog::buildIndexes() const
{
    std::call_once(m_indexed, [this] {
        m_outlines.reserve(size_t(m_changelog.notes.size()));
        m_byPull.reserve(size_t(m_changelog.notes.size()));
        for (NoteIndex index = 0; index < m_changelog.notes.size(); ++index) {
            m_outlines.push_back(
                {qHash(note(index).authors), int(note(index).text.size()), note(index).pulls.value(0)});
            for (const int each : note(index).pulls)
                m_byPull.emplace_back(each, -index);
        }
        std::ranges::sort(m_byPull);
    });
}

QList<NoteIndex> Catalog::notesOfPull(int pull, qsizetype most) const
{
    buildIndexes();
    QList<NoteIndex> notes;
    for (auto entry = std::ranges::lower_bound(m_byPull, pull, {}, &std::pair<int, NoteIndex>::first);
         entry != m_byPull.end() && entry->first == pull && notes.size() < most; ++entry)
        notes.append(-entry->second);
    return notes;
}

QList<NoteIndex> Catalog::sameChangeElsewhere(NoteIndex index) const
{
    // A backport keeps its words, but for a full stop or a version number.
    constexpr int mostLengthDrift = 7;
    buildIndexes();
    const Outline mine = m_outlines[size_t(index)];
    const Note &own = note(index);
    QList<NoteIndex> found;
    for (NoteIndex other = 0; other < m_changelog.notes.size() && !own.pulls.isEmpty(); ++other) {
        const Outline &theirs = m_outlines[size_t(other)];
        const bool mayBeBackport =
            theirs.authors == mine.authors && std::abs(theirs.length - mine.length) <= mostLengthDrift;
        if (!mayBeBackport && theirs.pull != mine.pull)
            continue;
        const Note &candidate = note(other);
        if (candidate.release == own.release || (!found.isEmpty() && note(found.last()).release == candidate.release))
            continue;

        if (candidate.pulls == own.pulls
            || (mayBeBackport && !wording(index).placeholder && wording(other).key == wording(index).key))
            found.append(other);
    }
    return found;
}

} // namespace relscope
