#include "parse/jsonnotes.h"

#include "base/json.h"
#include "base/literals.h"
#include "base/pattern.h"
#include "markdown/styledtext.h"
#include "parse/classify.h"
#include "parse/credits.h"
#include "parse/filenames.h"
#include "parse/repository.h"
#include "parse/sourcelines.h"

#include <QJsonArray>
#include <QJsonObject>

namespace relscope {
namespace {

QStringList stringsIn(const QJsonValue &array)
{
    QStringList strings;
    const QJsonArray values = array.toArray();
    for (const auto &value : values) {
        if (value.isString())
            strings.append(value.toString());
    }
    return strings;
}

/// Where each note stands. QJsonDocument keeps no positions, so this looks for lines that open with a key.
QHash<int, SourceSpan> spansOfNotes(const SourceLines &lines)
{
    QHash<int, SourceSpan> spans;
    int previous = 0;
    for (int number = 1; number <= lines.count(); ++number) {
        const QByteArrayView line = lines.line(number).trimmed();
        const qsizetype end = line.startsWith('"') ? line.left(12).indexOf('"', 1) : -1;
        const int pull = end > 1 ? line.sliced(1, end - 1).toInt() : 0;
        if (pull > 0) {
            previous = pull;
            spans.insert(pull, {0, number, number});
        } else if (previous > 0 && number < lines.count()) {
            spans[previous].lastLine = number;
        }
    }
    return spans;
}

QList<Link> documentationOf(const QJsonObject &entry)
{
    static const Pattern enhancement(uR"(/(?:keps/(?:[^/]+/)+?|enhancements/issues/|kep\.k8s\.io/)(\d{2,5})\b)"_s);
    QList<Link> links;
    const QJsonArray documents = entry["documentation"_L1].toArray();
    for (const auto &value : documents) {
        const QJsonObject document = value.toObject();
        const QString url = document["url"_L1].toString();
        const QString number = enhancement.match(url).captured(1);
        QString label = documentationLabel;
        if (!number.isEmpty() || document["type"_L1] == "KEP"_L1)
            label = number.isEmpty() ? u"KEP"_s : u"KEP-"_s + number;
        if (!url.isEmpty())
            links.append({label, url});
    }
    return links;
}

Note noteFrom(int pull, const QJsonObject &entry, QStringView repositoryPath, const Profile &profile)
{
    Note note;
    const QString markdown = entry["markdown"_L1].toString(entry["text"_L1].toString()).replace("\n  "_L1, "\n"_L1);
    note.written = Excerpt(markdown.toUtf8());
    const QList<Credit> credits = findCredits(markdown, repositoryPath);
    if (!credits.isEmpty())
        note.credits = {credits.last().range};
    note.text = plainText(note.body());
    note.pulls = {pull};
    if (const QString author = entry["author"_L1].toString(); !author.isEmpty())
        note.authors = {author};
    note.sigs = stringsIn(entry["sigs"_L1]);
    note.set(&RareParts::areas, stringsIn(entry["areas"_L1]));
    note.set(&RareParts::documentation, documentationOf(entry));

    HeadingTraits labels;
    for (const QString &label : stringsIn(entry["kinds"_L1])) {
        if (const auto kind = kindNamedBy(label))
            labels.kind = std::min(*kind, labels.kind.value_or(Kind::Other));
    }
    classify(note, labels, profile);
    if (labels.kind)
        note.kindBasis = Basis::JsonNotes;
    if (entry["action_required"_L1].toBool())
        note.actionBasis = Basis::JsonNotes;
    return note;
}

/// JSON notes have no headings, so their kinds serve as sections.
void groupByKind(ReleaseDraft &draft)
{
    std::ranges::stable_sort(draft.notes, {},
                             [](const Note &note) { return std::pair(note.kind, note.pulls.first()); });
    QList<Section> &sections = draft.release.sections;
    for (Note &note : draft.notes) {
        if (sections.isEmpty() || sections.last().anchor != kindId(note.kind))
            sections.append({kindId(note.kind), kindId(note.kind)});
        note.sections = {int(sections.size()) - 1};
    }
}

} // namespace

Result<ParsedFile> readJsonNotes(SourceFile source)
{
    const auto parsed = parseJsonDocument(source.text);
    if (!parsed)
        return parsed.failure();
    const QJsonDocument &document = *parsed;

    ParsedFile file;
    file.source = std::move(source);
    file.jsonNotes = true;
    file.repository = mostLinkedRepository(file.source.text);
    file.profile = &profileOfRepository(file.repository.address);
    const SourceLines lines(file.source.text);
    const QHash<int, SourceSpan> spans = spansOfNotes(lines);
    const QString repositoryPath = file.repository.path();

    ReleaseDraft draft;
    const QJsonObject entries = document.object();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const int pull = entry.key().toInt();
        const QJsonObject fields = entry.value().toObject();
        if (pull <= 0 || !(fields.contains("text"_L1) || fields.contains("markdown"_L1)))
            continue;
        Note note = noteFrom(pull, fields, repositoryPath, *file.profile);
        note.source = spans.value(pull, {0, 1, 1});
        (fields["do_not_publish"_L1].toBool() ? file.unpublished : draft.notes).append(std::move(note));
    }
    if (draft.notes.isEmpty())
        return Failure(Code::NotJsonNotes);

    const auto version = versionInFileName(file.source.name);
    if (!version)
        file.report(0, Message(Code::NoVersionInFileName));
    draft.release.version = version.value_or(Version::named(u"Unassigned"_s));
    draft.release.sources = {{0, 1, lines.count()}};
    draft.release.generated = true;
    draft.release.hasJsonNotes = true;
    groupByKind(draft);
    file.releases = {draft};
    return file;
}

void enrich(Note &note, const Note &jsonNote)
{
    note.set(&RareParts::areas, jsonNote.areas());
    note.set(&RareParts::documentation, jsonNote.documentation());
    if (note.sigs.isEmpty())
        note.sigs = jsonNote.sigs;
    if (!note.actionRequired() && jsonNote.actionBasis == Basis::JsonNotes)
        note.actionBasis = Basis::JsonNotes;
    if (note.kindBasis != Basis::Heading && jsonNote.kindBasis == Basis::JsonNotes) {
        note.kind = jsonNote.kind;
        note.kindBasis = Basis::JsonNotes;
    }
}

} // namespace relscope
