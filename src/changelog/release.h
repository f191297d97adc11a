#pragma once

#include "changelog/note.h"
#include "changelog/version.h"

#include <QDate>

#include <ranges>

namespace relscope {

/// What a part of a release holds.
enum class Content : quint8 { Notes, Advisories, Dependencies, Downloads, Images };

struct Section {
    QString title;
    /// The fragment under which GitHub shows this heading.
    QString anchor;
    int parent = -1;
    Content content = Content::Notes;
    /// A heading that only frames others, such as "Changes by Kind". Views leave it out.
    bool wrapper = false;
};

/// Versions that an advisory calls affected. A missing end is open.
struct VersionRange {
    std::optional<Version> first;
    std::optional<Version> last;
    /// `last` stands for its whole line, as in "<= v1.21.?".
    bool throughLine = false;
    QString text;
    bool excludesLast = false;
};

struct Advisory {
    /// Of `affected` and of `fixed`, which are searched for every hop. The text has them all.
    static constexpr qsizetype mostVersions = 200;

    QString id;
    QString title;
    QString markdown;
    QString component;
    QList<VersionRange> affected;
    QList<Version> fixed;
    QString severity;
    std::optional<double> score;
    QString vector;
    SourceSpan source;
};

/// A module was added (`from` is empty), removed (`to` is empty) or changed.
struct DependencyChange {
    QString name;
    QString from;
    QString to;
    QString url;
    SourceSpan source;
};

struct Hash {
    QString algorithm;
    QString value;
};

struct Download {
    QString group;
    Link file;
    /// As listed; nothing verifies them.
    QList<Hash> hashes;
    SourceSpan source;
};

struct Image {
    Link name;
    QStringList architectures;
    SourceSpan source;
};

/// A table of downloads or images, whose rows are read when someone asks: they are half of Kubernetes' text.
struct ArtifactTable {
    Content content = Content::Downloads;
    QString group;
    /// Shares the file's text, in which the table's header starts at `offset`.
    QByteArray text;
    qsizetype offset = 0;
    /// The rows below the header and its rule.
    SourceSpan source;
};

enum class ReleaseStatus : quint8 { Released, Unreleased, Yanked };

struct Release {
    Version version;
    QDate date;
    ReleaseStatus status = ReleaseStatus::Released;
    /// The version that its "Changelog since" heading names. Shown, never followed.
    QString since;
    QString anchor;
    /// More than one when the version is listed more than once.
    QList<SourceSpan> sources;
    QList<Link> links;
    QList<Section> sections;

    NoteIndex firstNote = 0;
    int noteCount = 0;
    QList<Advisory> advisories;
    QList<DependencyChange> dependencies;
    QList<ArtifactTable> artifacts;

    /// Written by Kubernetes' release-notes tool, which also publishes JSON notes.
    bool generated = false;
    bool hasJsonNotes = false;
    /// A forge calls it a pre-release, whatever its number.
    bool flaggedPrerelease = false;
    /// Only an upgrade guide speaks of it.
    bool onlyGuide = false;

    bool isPrerelease() const { return flaggedPrerelease || version.isPrerelease(); }

    auto notes() const { return std::views::iota(firstNote, firstNote + noteCount); }
};

} // namespace relscope
