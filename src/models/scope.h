#pragma once

#include "changelog/changelog.h"

namespace relscope {

/// A part of a changelog that the tree can select, from one section to everything.
struct Scope {
    enum class Level : quint8 { Everything, Line, Release, Section };

    Level level = Level::Everything;
    /// For a line, its newest release.
    ReleaseIndex release = 0;
    /// For a section of notes.
    int section = -1;
    Content content = Content::Notes;

    static Scope ofRelease(ReleaseIndex release) { return {Level::Release, release}; }
    bool operator==(const Scope &) const = default;
};

/// A pre-release that is selected itself is listed whatever `withPrereleases` says.
QList<NoteIndex> notesIn(const Changelog &changelog, const Scope &scope, bool withPrereleases);
/// "v1.34.0 › Feature"
QString scopeTitle(const Changelog &changelog, const Scope &scope);
QString contentTitle(Content content);

/// The same place in a changelog that was loaded again; as near as it still exists.
Scope translateScope(const Scope &scope, const Changelog &from, const Changelog &to);

} // namespace relscope
