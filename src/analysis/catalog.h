#pragma once

#include "analysis/breakage.h"
#include "analysis/bump.h"
#include "analysis/wording.h"
#include "changelog/changelog.h"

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
    const Note &note(NoteIndex index) const { return m_changelog.notes[index]; }
    const Release &release(ReleaseIndex index) const { return m_changelog.releases[index]; }
    const Version &versionOf(NoteIndex index) const { return m_changelog.version(note(index).release); }

    /// The note's text, as foldForSearch() leaves it.
    const QByteArray &searchText(NoteIndex index) const;
    const Wording &wording(NoteIndex index) const;
    const std::optional<Bump> &bump(NoteIndex index) const;
    const QList<Subject> &subjects(NoteIndex index) const;
    const Breakage &breakage(NoteIndex index) const;

    /// The notes of other releases with the same pull request, or the same author and text.
    QList<NoteIndex> sameChangeElsewhere(NoteIndex index) const;

private:
    template <typename T>
    class PerNote
    {
    public:
        explicit PerNote(qsizetype count)
            : m_slots(size_t(count))
        {
        }

        template <typename Compute>
        const T &get(NoteIndex index, Compute compute) const
        {
            Slot &slot = m_slots[size_t(index)];
            if (!slot.ready.load(std::memory_order_acquire)) {
                // Two threads may both compute; the first to finish wins.
                T value = compute();
                const std::scoped_lock lock(m_mutex);
                if (!slot.ready.load(std::memory_order_relaxed)) {
                    slot.value = std::move(value);
                    slot.ready.store(true, std::memory_order_release);
                }
            }
            return slot.value;
        }

    private:
        struct Slot {
            std::atomic<bool> ready = false;
            T value;
        };
        mutable std::vector<Slot> m_slots;
        mutable std::mutex m_mutex;
    };

    Changelog m_changelog;
    PerNote<QByteArray> m_searchTexts;
    PerNote<Wording> m_wordings;
    PerNote<std::optional<Bump>> m_bumps;
    PerNote<QList<Subject>> m_subjects;
    PerNote<Breakage> m_breakages;
    mutable std::once_flag m_learnt;
    mutable Vocabulary m_vocabulary;
};

using CatalogPtr = std::shared_ptr<const Catalog>;

/// Case-folded UTF-8, in which a plain byte search finds a term whatever its case.
QByteArray foldForSearch(const QString &text);

} // namespace relscope
