#include "parse/packing.h"

namespace relscope {
namespace {

/// Each text stays a string like any other, which counts as a user of the block and leaves it when it is changed.
void packPlainTexts(const QList<Note *> &notes)
{
    qsizetype size = 0;
    for (const Note *note : notes)
        size += note->text.size() + 1;
    QString block(size, Qt::Uninitialized);
    char16_t *next = block.data_ptr().data();
    for (Note *note : notes) {
        QString::DataPointer part = block.data_ptr();
        part.ptr = next;
        part.size = note->text.size();
        next = std::copy_n(QStringView(note->text).utf16(), part.size, next);
        *next++ = u'\0';
        note->text = QString(std::move(part));
    }
}

void packMarkdown(QList<Note *> notes)
{
    notes.removeIf([](const Note *note) { return !note->written.isWhole(); });
    qsizetype size = 0;
    for (const Note *note : std::as_const(notes))
        size += note->written.bytes().size();
    QByteArray block;
    block.reserve(size);
    for (const Note *note : std::as_const(notes))
        block += note->written.bytes();
    QByteArrayView rest = block;
    for (Note *note : std::as_const(notes)) {
        const qsizetype length = note->written.bytes().size();
        note->written = Excerpt(block, rest.first(length));
        rest = rest.sliced(length);
    }
}

} // namespace

void packNotes(ParsedFile &file)
{
    QList<Note *> notes;
    for (ReleaseDraft &draft : file.releases) {
        for (Note &note : draft.notes)
            notes.append(&note);
    }
    packPlainTexts(notes);
    packMarkdown(notes);
}

} // namespace relscope
