#include "models/scope.h"

#include "compare/history.h"
#include "present/tr.h"

namespace relscope {
namespace {

bool isWithin(const Release &release, int section, int ancestor)
{
    while (section > ancestor)
        section = release.sections[section].parent;
    return section == ancestor;
}

} // namespace

QList<NoteIndex> notesIn(const Changelog &changelog, const Scope &scope, bool withPrereleases)
{
    QList<NoteIndex> notes;
    if (scope.content != Content::Notes)
        return notes;
    const bool several = scope.level == Scope::Level::Everything || scope.level == Scope::Level::Line;
    for (ReleaseIndex index = scope.release; index < (several ? changelog.releases.size() : scope.release + 1);
         ++index) {
        const Release &release = changelog.releases[index];
        if (scope.level == Scope::Level::Line && release.version.line() != changelog.version(scope.release).line())
            break;
        if (several && !withPrereleases && release.version.isPrerelease())
            continue;
        for (const NoteIndex note : release.notes()) {
            const auto inScope = [&](int section) { return isWithin(release, section, scope.section); };
            if (scope.section < 0 || std::ranges::any_of(changelog.notes[note].sections, inScope))
                notes.append(note);
        }
    }
    return notes;
}

QString contentTitle(Content content)
{
    switch (content) {
    case Content::Advisories:
        return Tr::tr("Security advisories");
    case Content::Dependencies:
        return Tr::tr("Module changes");
    case Content::Downloads:
        return Tr::tr("Downloads");
    case Content::Images:
        return Tr::tr("Container images");
    case Content::Notes:
        break;
    }
    return Tr::tr("Notes");
}

QString scopeTitle(const Changelog &changelog, const Scope &scope)
{
    if (scope.level == Scope::Level::Everything)
        return Tr::tr("All releases");
    const Version &version = changelog.version(scope.release);
    if (scope.level != Scope::Level::Section)
        return scope.level == Scope::Level::Line ? version.line().text() : version.text();
    return version.text() + u" › "_s
        + (scope.content == Content::Notes ? changelog.sectionPath(scope.release, scope.section)
                                           : contentTitle(scope.content));
}

Scope translateScope(const Scope &scope, const Changelog &from, const Changelog &to)
{
    auto release = scope.level == Scope::Level::Everything ? std::nullopt : to.find(from.version(scope.release));
    if (!release)
        return {};
    if (scope.level == Scope::Level::Line) {
        while (*release > 0 && to.version(*release - 1).line() == to.version(*release).line())
            --*release;
    }
    if (scope.section < 0)
        return {scope.level, *release, -1, scope.content};
    for (int section = 0; section < to.releases[*release].sections.size(); ++section) {
        if (!to.releases[*release].sections[section].wrapper
            && to.sectionPath(*release, section) == from.sectionPath(scope.release, scope.section))
            return {Scope::Level::Section, *release, section};
    }
    return Scope::ofRelease(*release);
}

} // namespace relscope
