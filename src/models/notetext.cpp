#include "models/notetext.h"

namespace relscope {

RichText richTextFor(const Catalog &catalog, NoteIndex note)
{
    QList<Link> names;
    for (const Subject &subject : catalog.subjects(note)) {
        if (subject.type != SubjectType::Identifier)
            names.append({subject.written, AppLink::to(AppLink::Action::Trace, subject.name)});
    }
    RichText rich(Linker(catalog.changelog()), RichText::Anchors::Keep);
    rich.setNameLinks(names);
    return rich;
}

QList<TextRange> evidenceIn(const StyledText &shown, const Catalog &catalog, NoteIndex note)
{
    QList<TextRange> places;
    for (const QString &words : evidenceTexts(catalog.note(note), catalog.breakage(note))) {
        if (const qsizetype start = shown.text.indexOf(words); start >= 0)
            places.append({int(start), int(words.size())});
    }
    return places;
}

} // namespace relscope
