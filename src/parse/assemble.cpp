#include "parse/assemble.h"

#include "base/literals.h"
#include "base/parallel.h"
#include "parse/decode.h"
#include "parse/jsonnotes.h"
#include "parse/lifecycle.h"
#include "parse/markdownreader.h"

#include <QStringBuilder>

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
    draft.notes += repeat.notes;
    release.sections += repeat.release.sections;
    release.sources += repeat.release.sources;
    release.advisories += repeat.release.advisories;
    release.dependencies += repeat.release.dependencies;
    release.artifacts += repeat.release.artifacts;
    release.generated |= repeat.release.generated;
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
    QHash<QString, int> idCounts;
    idCounts.reserve(draft.notes.size());
    for (Note &note : draft.notes) {
        note.release = index;
        const QString &version = draft.release.version.text();
        if (!note.pulls.isEmpty())
            note.id = version % u'#' % QString::number(note.pulls.first());
        else if (!note.sections.isEmpty())
            note.id = version % u'/' % toLabel(draft.release.sections.at(note.sections.first()).title);
        else
            note.id = version;
        if (const int count = ++idCounts[note.id]; count > 1 || note.pulls.isEmpty())
            note.id += u':' + QString::number(count);
    }
}

void addReleases(Changelog &changelog, Drafts &drafts)
{
    constexpr qsizetype batch = 8;
    std::vector<ReleaseDraft *> ordered;
    for (auto &[version, draft] : drafts)
        ordered.push_back(&draft);
    forEachInParallel(std::ssize(ordered), batch,
                      [&](qsizetype i) { identifyNotes(*ordered[size_t(i)], ReleaseIndex(i)); });
    changelog.releases.reserve(std::ssize(ordered));
    for (ReleaseDraft *draft : ordered) {
        Release &release = changelog.releases.emplace_back(std::move(draft->release));
        if (release.version.opensLine() && !release.version.isPrerelease() && !release.date.isValid())
            release.date = changelog.support.value(release.version.line()).released;
        release.firstNote = NoteIndex(changelog.notes.size());
        release.noteCount = int(draft->notes.size());
        changelog.notes.append(std::exchange(draft->notes, {}));
    }
}

/// Notes the packages that a heading names, and gives the release the version of the wanted one.
bool choosePackage(ReleaseDraft &draft, const QString &package, QStringList &packages)
{
    bool wanted = package.isEmpty() || !draft.release.version.isNumbered();
    for (const Version &version : QList{draft.release.version} + draft.others) {
        if (version.package().isEmpty())
            continue;
        packages.append(version.package());
        if (version.package() == package && !std::exchange(wanted, true))
            draft.release.version = version;
    }
    return wanted;
}

/// What most files say. JSON notes only add to a changelog, so they count only where nothing else speaks.
template <typename Property>
QString majorityOf(const QList<ParsedFile> &files, Property property)
{
    QMap<QString, int> votes;
    const bool hasMarkdown = std::ranges::any_of(
        files, [](const ParsedFile &file) { return !file.jsonNotes && !file.repository.isEmpty(); });
    for (const ParsedFile &file : files) {
        if (!(file.jsonNotes && hasMarkdown) && (!file.repository.isEmpty() || !property(file).isEmpty()))
            ++votes[property(file)];
    }
    return votes.isEmpty() ? QString() : std::max_element(votes.cbegin(), votes.cend()).key();
}

} // namespace

Result<ParsedFile> parseFile(SourceFile source, const QString &repository)
{
    auto text = decodeText(std::move(source.text));
    if (!text)
        return text.failure();
    source.text = std::move(*text);
    static const QRegularExpression array(uR"(\A\[\s*[{\]])"_s);
    const QByteArrayView start = QByteArrayView(source.text).trimmed().left(64);
    if (array.match(QString::fromUtf8(start)).hasMatch()) {
        const auto converted = convertGitHubReleases(source.text);
        if (!converted)
            return converted.failure();
        source.text = converted->markdown;
        return readMarkdown(std::move(source), repository, *converted);
    }
    if (source.name.endsWith(".json"_L1, Qt::CaseInsensitive) || start.startsWith('{')) {
        auto lifecycle = readLifecycle(source);
        return lifecycle ? *std::move(lifecycle) : readJsonNotes(std::move(source));
    }
    const auto converted = convertPlainText(source.name.section(u'/', -1), source.text);
    return readMarkdown(std::move(source), repository, converted);
}

Changelog assemble(QList<ParsedFile> files, const QString &package)
{
    Changelog changelog;
    changelog.repository = majorityOf(files, [](const ParsedFile &file) { return file.repository; });
    changelog.profile = majorityOf(files, [](const ParsedFile &file) { return file.profile->name; });
    std::ranges::stable_partition(files, [](const ParsedFile &file) { return !file.jsonNotes; });

    Drafts drafts;
    qsizetype noteCount = 0;
    for (ParsedFile &file : files) {
        changelog.support.insert(file.support);
        if (changelog.introduction.isEmpty())
            changelog.introduction = file.introduction;
        for (ReleaseDraft &draft : file.releases) {
            if (!choosePackage(draft, package, changelog.packages))
                continue;
            setFile(draft, int(changelog.files.size()));
            noteCount += draft.notes.size();
            const Version version = draft.release.version;
            if (file.jsonNotes && version.isNumbered()) {
                addJsonNotes(drafts, file, std::move(draft));
            } else if (const auto first = drafts.find(version); first != drafts.end()) {
                if (version.isNumbered() && !draft.release.anchor.isEmpty())
                    file.report(draft.release.sources.first().firstLine,
                                Message(Code::ReleaseListedTwice, version.text()));
                absorb(first->second, std::move(draft));
            } else {
                drafts.emplace(version, std::move(draft));
            }
        }
        std::ranges::stable_sort(file.diagnostics, {}, &Diagnostic::line);
        changelog.diagnostics += file.diagnostics;
        changelog.files.append(std::move(file.source));
    }

    changelog.notes.reserve(noteCount);
    addReleases(changelog, drafts);
    changelog.packages.removeDuplicates();
    changelog.packages.sort();
    return changelog;
}

} // namespace relscope
