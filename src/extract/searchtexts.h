#pragma once

#include "changelog/note.h"

#include <mutex>

namespace relscope {

/// Case-folded UTF-8, in which a plain byte search finds a term whatever its case.
QByteArray foldForSearch(const QString &text);

/// The folded text of every note. Neighbours lie in one block, so that a search reads its memory in order.
/// A block is made on first use. Safe to share between threads.
class SearchTexts
{
public:
    /// The notes must outlive it.
    explicit SearchTexts(const QList<Note> &notes);

    QByteArrayView of(NoteIndex note) const
    {
        const Block &block = m_blocks[size_t(note / blockSize)];
        if (!block.isFilled.load(std::memory_order_acquire))
            fill(note / blockSize);
        const qsizetype *start = block.starts.data() + (note % blockSize);
        return QByteArrayView(block.text).sliced(start[0], start[1] - start[0]);
    }

private:
    /// Large enough for the allocator to give a block pages of its own.
    static constexpr int blockSize = 1024;

    struct Block {
        std::atomic<bool> isFilled = false;
        std::once_flag filling;
        QByteArray text;
        std::array<qsizetype, blockSize + 1> starts{};
    };

    void fill(int number) const;

    const QList<Note> &m_notes;
    mutable std::vector<Block> m_blocks;
};

} // namespace relscope
