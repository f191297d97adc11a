#include "models/notetext.h"

namespace relscope {

RichText richTextFor(const Catalog &catalog, NoteIndex note)
{
    QList<Link> names;
    for (const Subject &subject : catalog.subjects(note)) {
        if (subject.type != SubjectType::Identifier)
            names.append({subject.written, AppLink::to(AppLink::Action::Trace, subject.name)});
    }
    RichText rich(Linker(catalog.changelog().repository), RichText::Anchors::Keep);
    rich.setNameLinks(names);
    return rich;
}

} // namespace relscope
