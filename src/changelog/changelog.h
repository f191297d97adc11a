#pragma once

#include "base/message.h"
#include "changelog/release.h"
#include "changelog/repository.h"

#include <QByteArray>
#include <QMap>

namespace relscope {

/// What a file, and a changelog, is called that comes from standard input.
inline constexpr QLatin1StringView standardInputName("(standard input)");

enum class FileRole : quint8 {
    Notes,
    /// It lies where notes may be, and is passed over if it names no release.
    Candidate,
    /// It adds only what the other files lack: a forge's releases, a chart's annotation, a file of a release branch.
    Supplement,
    /// An upgrade guide.
    Guide,
};

/// A file that might hold notes, and whether it was read.
struct FileChoice {
    /// Within the source.
    QString path;
    FileRole role = FileRole::Notes;
    /// Why it was not read; empty when it was.
    Message passedOver;
};

struct SourceFile {
    /// As the user would name it: the path that was given, or the name within its folder.
    QString name;
    /// Empty for what does not come from the disk.
    QString path;
    /// UTF-8 with LF line ends.
    QByteArray text;
    FileRole role = FileRole::Notes;

    QString lines(int firstLine, int lastLine) const;
};

/// Something in the input that looks wrong.
struct Diagnostic {
    QString file;
    /// 0 when it concerns the whole file.
    int line = 0;
    Message message;
    /// The file was not read, so answers may lack its releases.
    bool fileSkipped = false;

    /// "file:12: message"
    Message located() const;
};

struct Support {
    QDate released;
    QDate end;
    bool ended = false;

    bool hasEnded() const { return ended || (end.isValid() && end <= QDate::currentDate()); }
};

/// Everything that was read from one source. It never changes after loading.
struct Changelog {
    QString name;
    /// Such as "https://github.com/owner/name"; empty when unknown.
    QString repository;
    ForgeKind forge = ForgeKind::GitHub;
    /// The name of its project's profile; empty for a project of which nothing is known.
    QString profile;
    QList<SourceFile> files;
    /// By path. Empty for a source that is one file.
    QList<FileChoice> choices;
    /// Newest first.
    QList<Release> releases;
    /// The second numbers of the releases that have two.
    QMap<Version, ReleaseIndex> aliases;
    /// Release by release, in the order of the text.
    QList<Note> notes;
    QList<Diagnostic> diagnostics;
    /// The Markdown of what stands above the releases and is no note.
    QString introduction;
    QMap<Line, Support> support;
    /// The files that list the gates, metrics or APIs of newer lines, by name. They are read on first use.
    QMap<QString, QByteArray> factLists;
    /// What a monorepo offers to choose from, and the choice.
    QStringList packages;
    QString package;
    /// For a remote source: when it was downloaded, and which extras could not be had.
    QDateTime fetched;
    Messages fetchProblems;
    /// What limits every answer, such as a package that was only assumed.
    Messages caveats;
    /// The repository's newest tag, where that lies lines beyond the newest release.
    QString newerTag;

    /// By either of its numbers. Of releases that differ only in their build, the newest unless the version names one.
    std::optional<ReleaseIndex> find(const Version &version) const;
    const Version &version(ReleaseIndex release) const { return releases[release].version; }
    const QString &versionText(ReleaseIndex release) const { return version(release).text(); }
    QStringList versionTexts(const QList<ReleaseIndex> &indexes) const;

    /// Made of the release and the pull request or section, so that it outlasts edits of the wording.
    QString idOf(NoteIndex index) const;
    /// The titles of all headings above a note, outermost first.
    QStringList headings(const Note &note) const;
    /// "Action Required › Storage": a section and its parents, without wrappers.
    QString sectionPath(ReleaseIndex release, int section) const;
    QString sectionPath(const Note &note) const { return sectionPath(note.release, note.sections.value(0, -1)); }
    /// "CHANGELOG-1.34.md:412"
    QString position(const SourceSpan &span) const;
    /// One message for each file that could not be read.
    Messages skippedFiles() const;
    Messages fetchWarnings() const;
    /// The skipped files and the caveats: what any answer from it may lack.
    Messages gaps() const { return skippedFiles() + caveats; }
};

} // namespace relscope
