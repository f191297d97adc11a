#pragma once

#include "base/progress.h"
#include "changelog/changelog.h"
#include "extract/breakage.h"
#include "extract/bump.h"
#include "extract/pernote.h"
#include "extract/searchtexts.h"
#include "extract/wording.h"

#include <memory>
#include <mutex>

namespace relscope {

/// A changelog, and what analysis derives from its notes. Each derived value is computed on first use,
/// so a command pays only for the notes that it touches. Safe to share between threads.
class Catalog
{
public:
    explicit Catalog(Changelog changelog);

    const Changelog &changelog() const { return m_changelog; }
    const Profile &profile() const { return m_profile; }
    /// The profile's, carried on by any lists that came with the changelog.
    const Facts &facts() const;
    const Note &note(NoteIndex index) const { return m_changelog.notes[index]; }
    const Release &release(ReleaseIndex index) const { return m_changelog.releases[index]; }
    const Version &versionOf(NoteIndex index) const { return m_changelog.version(note(index).release); }

    /// The note's text, as foldForSearch() leaves it.
    QByteArrayView searchText(NoteIndex index) const { return m_searchTexts.of(index); }
    const Wording &wording(NoteIndex index) const;
    const std::optional<Bump> &bump(NoteIndex index) const;
    const QList<Subject> &subjects(NoteIndex index) const;
    const Breakage &breakage(NoteIndex index) const;

    /// Reads what judging any note needs, on all cores.
    void prepareToJudge() const;
    /// Judges these notes on all cores, which the calls above would do one by one.
    void judgeAhead(const QList<NoteIndex> &notes) const;
    /// Makes every searchText().
    void prepareSearch(const Progress &progress) const;
    /// Does now what the first of the next two calls would.
    void buildIndexes() const;
    /// The notes that credit a pull request, oldest first.
    QList<NoteIndex> notesOfPull(int pull, qsizetype most) const;

    /// The notes of other releases with the same pull request, or the same author and text.
    QList<NoteIndex> sameChangeElsewhere(NoteIndex index) const;

private:
    /// What rules a note out as a copy of another, packed so that all notes are passed in microseconds.
    struct Outline {
        size_t authors = 0;
        int length = 0;
        int pull = 0;
    };

    const Vocabulary &vocabulary() const;

    Changelog m_changelog;
    const Profile &m_profile;
    SearchTexts m_searchTexts;
    PerNote<Wording> m_wordings;
    PerNote<std::optional<Bump>> m_bumps;
    PerNote<QList<Subject>> m_subjects;
    PerNote<Breakage> m_breakages;
    mutable std::once_flag m_learnt;
    mutable Vocabulary m_vocabulary;
    mutable std::once_flag m_factsRead;
    mutable const Facts *m_facts = nullptr;
    mutable Facts m_factsWithLists;
    mutable std::once_flag m_indexed;
    mutable std::vector<Outline> m_outlines;
    mutable std::vector<std::pair<int, NoteIndex>> m_byPull;
};

using CatalogPtr = std::shared_ptr<const Catalog>;

} // namespace relscope
