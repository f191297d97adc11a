#include "extract/searchtexts.h"

namespace relscope {

QByteArray foldForSearch(const QString &text)
{
    QByteArray folded = text.toUtf8();
    if (folded.size() != text.size())
        folded = text.toCaseFolded().toUtf8();
    return std::move(folded).toLower();
}

SearchTexts::SearchTexts(const QList<Note> &notes)
    : m_notes(notes)
    , m_blocks(size_t((notes.size() / blockSize) + 1))
{
}

void SearchTexts::fill(int number) const
{
    Block &block = m_blocks[size_t(number)];
    std::call_once(block.filling, [&] {
        QByteArrayList folded;
        for (const Note &note : m_notes | std::views::drop(number * blockSize) | std::views::take(blockSize)) {
            const auto position = size_t(folded.size());
            block.starts.at(position + 1) =
                block.starts.at(position) + folded.emplace_back(foldForSearch(note.text)).size();
        }
        block.text = folded.join();
        block.isFilled.store(true, std::memory_order_release);
    });
}

} // namespace relscope
