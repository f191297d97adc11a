#include "parse/assemble.h"

#include "base/literals.h"
#include "base/parallel.h"
#include "parse/draftmerge.h"
#include "parse/jsonnotes.h"
#include "parse/packagechoice.h"
#include "parse/stocktext.h"

#include <map>

namespace relscope {
namespace {

constexpr qsizetype mostSectionsOfANote = 16;

using Drafts = std::map<Version, ReleaseDraft, std::greater<>>;

void setFile(ReleaseDraft &draft, int file)
{
    const auto set = [file](auto &entries) {
        for (auto &entry : entries)
            entry.source.file = file;
    };
    Release &release = draft.release;
    release.sources.first().file = file;
    set(draft.notes);
    set(release.advisories);
    set(release.dependencies);
    set(release.artifacts);
}

/// JSON notes describe a release and the pre-releases that led to it. Alone, they are the release.
void addJsonNotes(Drafts &drafts, ParsedFile &file, ReleaseDraft json)
{
    const Version version = json.release.version;
    QHash<int, const Note *> byPull;
    for (const QList<Note> *notes : {&json.notes, &file.unpublished}) {
        for (const Note &note : *notes)
            byPull.insert(note.pulls.first(), &note);
    }
    QSet<int> listed;
    for (auto draft = drafts.lower_bound(version); draft != drafts.end() && draft->first.finalVersion() == version;
         ++draft) {
        draft->second.release.hasJsonNotes = true;
        for (Note &note : draft->second.notes) {
            for (const int pull : std::as_const(note.pulls)) {
                if (const Note *match = byPull.value(pull)) {
                    enrich(note, *match);
                    listed.insert(pull);
                }
            }
        }
    }

    const auto described = drafts.find(version);
    if (described == drafts.end()) {
        drafts.emplace(version, std::move(json));
        return;
    }
    for (const Note &note : std::as_const(json.notes)) {
        if (note.actionBasis == Basis::JsonNotes && !listed.contains(note.pulls.first())) {
            file.report(note.source.firstLine,
                        Message(Code::ActionNotListed, note.pulls.first(), described->first.text()));
        }
    }
}

/// The same note under two headings of a release is one note with both sections.
void mergeRepeats(QList<Note> &notes)
{
    // A view stays valid when its note moves.
    QHash<std::pair<size_t, QStringView>, qsizetype> positions;
    positions.reserve(notes.size());
    qsizetype kept = 0;
    for (Note &note : notes) {
        qsizetype &position = positions[{qHash(note.pulls), note.text}];
        if (position == 0) {
            if (&note != &notes.at(kept))
                notes[kept] = std::move(note);
            position = ++kept;
            continue;
        }
        Note &first = notes[position - 1];
        if (first.sections.size() < mostSectionsOfANote) {
            first.sections += note.sections;
            removeRepeats(first.sections);
        }
        if (first.sigs.size() < 4 * mostSectionsOfANote) {
            first.sigs += note.sigs;
            removeRepeats(first.sigs);
        }
        first.knownIssue |= note.knownIssue;
        if (!first.actionRequired())
            first.actionBasis = note.actionBasis;
        if (first.kindBasis != Basis::Heading && note.kindBasis == Basis::Heading) {
            first.kind = note.kind;
            first.kindBasis = Basis::Heading;
        }
    }
    notes.resize(kept);
}

void identifyNotes(ReleaseDraft &draft, ReleaseIndex index)
{
    mergeRepeats(draft.notes);
    // By what Changelog::idOf() makes an id of.
    QHash<int, int> byPull;
    QHash<QString, int> bySection;
    int others = 0;
    byPull.reserve(draft.notes.size());
    for (Note &note : draft.notes) {
        note.release = index;
        if (!note.pulls.isEmpty())
            note.ordinal = ++byPull[note.pulls.constFirst()];
        else if (!note.sections.isEmpty())
            note.ordinal = ++bySection[toLabel(draft.release.sections.at(note.sections.constFirst()).title)];
        else
            note.ordinal = ++others;
    }
}

void addReleases(Changelog &changelog, Drafts &drafts)
{
    constexpr qsizetype batch = 8;
    QList<ReleaseDraft *> ordered;
    for (auto &[version, draft] : drafts)
        ordered.append(&draft);
    if (changelog.profile.isEmpty())
        settleStockText(ordered);
    forEachInParallel(ordered.size(), batch, [&](qsizetype i) { identifyNotes(*ordered.at(i), ReleaseIndex(i)); });
    changelog.releases.reserve(ordered.size());
    for (ReleaseDraft *draft : std::as_const(ordered)) {
        if (draft->alias)
            changelog.aliases.insert(*draft->alias, ReleaseIndex(changelog.releases.size()));
        Release &release = changelog.releases.emplace_back(std::move(draft->release));
        if (release.version.opensLine() && !release.version.isPrerelease() && !release.date.isValid())
            release.date = changelog.support.value(release.version.line()).released;
        release.firstNote = NoteIndex(changelog.notes.size());
        release.noteCount = int(draft->notes.size());
        changelog.notes.append(std::exchange(draft->notes, {}));
    }
}

/// What most files say. JSON notes and guides only add to a changelog, so they count only where nothing else speaks.
template <typename Property>
QString majorityOf(const QList<ParsedFile> &files, Property property)
{
    QMap<QString, int> votes;
    const auto onlyAdds = [](const ParsedFile &file) { return file.jsonNotes || file.source.role == FileRole::Guide; };
    const bool othersSpeak = std::ranges::any_of(
        files, [&](const ParsedFile &file) { return !onlyAdds(file) && !file.repository.address.isEmpty(); });
    for (const ParsedFile &file : files) {
        if (!(onlyAdds(file) && othersSpeak) && (!file.repository.address.isEmpty() || !property(file).isEmpty()))
            ++votes[property(file)];
    }
    // One page among many that links to a library does not make the project that library.
    constexpr int fewPages = 8;
    const auto most = std::max_element(votes.cbegin(), votes.cend());
    const bool isLone =
        most != votes.cend() && *most == 1 && std::ranges::count_if(files, std::not_fn(onlyAdds)) > fewPages;
    return most == votes.cend() || isLone ? QString() : most.key();
}

/// Where a project publishes several builds of one version, they are releases of their own.
void tellBuildsApart(QList<ParsedFile> &files)
{
    QMap<Version, QString> builds;
    bool differ = false;
    for (const ParsedFile &file : std::as_const(files)) {
        for (const ReleaseDraft &draft : file.releases) {
            if (const QString build = draft.release.version.text().section(u'+', 1); !build.isEmpty()) {
                differ = differ || builds.value(draft.release.version, build) != build;
                builds.insert(draft.release.version, build);
            }
        }
    }
    for (ParsedFile &file : files | std::views::take(differ ? files.size() : 0)) {
        for (ReleaseDraft &draft : file.releases)
            draft.release.version = draft.release.version.withBuild();
    }
}

/// A guide is written before its release. One that lies further ahead shows that the notes are kept elsewhere.
void markComingGuides(Drafts &drafts)
{
    const auto described = std::ranges::find_if(
        drafts, [](const auto &entry) { return entry.first.isNumbered() && !entry.second.release.onlyGuide; });
    QList<Release *> ahead;
    for (auto draft = drafts.begin(); draft != described && described != drafts.end(); ++draft) {
        if (draft->first.isNumbered())
            ahead.append(&draft->second.release);
    }
    for (Release *release : ahead.size() <= 2 ? ahead : QList<Release *>())
        release->status = ReleaseStatus::Unreleased;
}

/// The oldest guide leads from a version that has no notes, and a comparison must be able to start there.
void addStartOfGuides(Drafts &drafts)
{
    if (drafts.empty())
        return;
    const ReleaseDraft &oldest = drafts.rbegin()->second;
    const std::optional<Version> start = oldest.step ? oldest.step->from : std::nullopt;
    if (!start || *start >= oldest.release.version)
        return;
    const SourceSpan &place = oldest.release.sources.first();
    drafts.emplace(
        *start,
        ReleaseDraft{
            {.version = *start, .sources = {{place.file, place.firstLine, place.firstLine}}, .onlyGuide = true}});
}

void addDraft(Drafts &drafts, ParsedFile &file, ReleaseDraft draft)
{
    // "Upgrading from 1.9" leads to 2.0.0 where there is no 1.10.
    if (draft.step && draft.step->isOpenEnded) {
        const auto next = drafts.upper_bound(draft.release.version);
        if (next != drafts.begin() && std::prev(next)->first.isNumbered() && std::prev(next)->first.opensLine())
            draft.release.version = std::prev(next)->first.finalVersion();
    }
    const Version version = draft.release.version;
    const auto first = drafts.find(version);
    if (file.jsonNotes && version.isNumbered()) {
        addJsonNotes(drafts, file, std::move(draft));
    } else if (first == drafts.end()) {
        drafts.emplace(version, std::move(draft));
    } else if (file.source.role == FileRole::Supplement) {
        supplement(first->second, std::move(draft));
    } else {
        const Release &earlier = first->second.release;
        const SourceSpan &place = draft.release.sources.first();
        if (version.isNumbered() && !draft.release.anchor.isEmpty() && !earlier.anchor.isEmpty()
            && file.source.role == FileRole::Notes)
            file.report(place.firstLine, Message(Code::ReleaseListedTwice, version.text()));
        absorb(first->second, std::move(draft));
    }
}

} // namespace

Changelog assemble(QList<ParsedFile> files, const WantedPackage &package)
{
    Changelog changelog;
    changelog.repository = majorityOf(files, [](const ParsedFile &file) { return file.repository.address; });
    changelog.profile = majorityOf(files, [](const ParsedFile &file) { return file.profile->name; });
    std::ranges::stable_sort(files, {},
                             [](const ParsedFile &file) { return std::pair(file.jsonNotes, file.source.role); });
    tellBuildsApart(files);
    // The prefix of the root's own tags is another name for the root.
    const bool namesRoot = !package.isFolder && !package.name.isEmpty()
        && std::ranges::count(std::as_const(files), package.name, &ParsedFile::rootProduct) > 0;
    if (namesRoot)
        changelog.packages.append(package.name);

    Drafts drafts;
    qsizetype noteCount = 0;
    for (ParsedFile &file : files) {
        changelog.support.insert(file.support);
        if (file.repository.address == changelog.repository)
            changelog.forge = std::max(changelog.forge, file.repository.forge);
        if (changelog.introduction.isEmpty())
            changelog.introduction = file.introduction;
        changelog.packages += keepPackage(file, namesRoot ? WantedPackage() : package);
        for (ReleaseDraft &draft : file.releases) {
            setFile(draft, int(changelog.files.size()));
            noteCount += draft.notes.size();
            addDraft(drafts, file, std::move(draft));
        }
        std::ranges::stable_sort(file.diagnostics, {}, &Diagnostic::line);
        changelog.diagnostics += file.diagnostics;
        changelog.files.append(std::move(file.source));
    }

    markComingGuides(drafts);
    addStartOfGuides(drafts);
    changelog.notes.reserve(noteCount);
    addReleases(changelog, drafts);
    changelog.packages.removeDuplicates();
    changelog.packages.sort();
    return changelog;
}

} // namespace relscope
