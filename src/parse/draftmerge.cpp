#include "parse/draftmerge.h"

namespace relscope {

void absorb(ReleaseDraft &draft, ReleaseDraft repeat)
{
    Release &release = draft.release;
    const int offset = int(release.sections.size());
    for (Section &section : repeat.release.sections)
        section.parent += section.parent < 0 ? 0 : offset;
    for (Note &note : repeat.notes) {
        for (int &section : note.sections)
            section += offset;
    }
    // A guide says what matters most, so it comes first.
    const qsizetype guides = std::ranges::find(std::as_const(draft.notes), false, &Note::guide) - draft.notes.cbegin();
    draft.notes += repeat.notes;
    if (repeat.release.onlyGuide)
        std::rotate(draft.notes.begin() + guides, draft.notes.end() - repeat.notes.size(), draft.notes.end());
    // "v1.18.0" in a heading is a better name than the "1.18" of a file.
    if (!repeat.release.onlyGuide && repeat.release.version.precision() > release.version.precision())
        release.version = repeat.release.version;
    if (release.anchor.isEmpty())
        release.anchor = repeat.release.anchor;
    if (!release.date.isValid())
        release.date = repeat.release.date;
    release.flaggedPrerelease |= repeat.release.flaggedPrerelease;
    release.sections += repeat.release.sections;
    release.sources += repeat.release.sources;
    release.advisories += repeat.release.advisories;
    release.dependencies += repeat.release.dependencies;
    release.artifacts += repeat.release.artifacts;
    release.generated |= repeat.release.generated;
}

void supplement(ReleaseDraft &draft, ReleaseDraft extra)
{
    QHash<int, Note *> byPull;
    QHash<QString, Note *> byText;
    for (Note &note : draft.notes) {
        byText.insert(toLabel(note.text), &note);
        for (const int pull : std::as_const(note.pulls))
            byPull.insert(pull, &note);
    }
    extra.notes.removeIf([&](const Note &note) {
        Note *known = byText.value(toLabel(note.text), byPull.value(note.pulls.value(0)));
        if (known && !known->actionRequired())
            known->actionBasis = note.actionBasis;
        // Beside real notes, the prose of a release's page is its thanks and its instructions for downloading.
        return known || (note.prose && !note.actionRequired() && !byText.isEmpty());
    });
    Release &release = draft.release;
    extra.release.advisories.removeIf([&](const Advisory &advisory) {
        return std::ranges::count(std::as_const(release.advisories), advisory.id, &Advisory::id) > 0;
    });
    if (!release.dependencies.isEmpty())
        extra.release.dependencies.clear();
    if (!release.artifacts.isEmpty())
        extra.release.artifacts.clear();
    if (extra.notes.isEmpty() && extra.release.advisories.isEmpty()) {
        extra.release.sections.clear();
        extra.release.sources.clear();
    }
    if (release.status == ReleaseStatus::Unreleased)
        release.status = extra.release.status;
    if (release.links.isEmpty())
        release.links = extra.release.links;
    absorb(draft, std::move(extra));
}

} // namespace relscope
