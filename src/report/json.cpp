#include "report/json.h"

#include "analysis/notelist.h"
#include "analysis/textdiff.h"
#include "changelog/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace relscope {
namespace {

template <typename Range, typename Convert = std::identity>
QJsonArray arrayOf(const Range &range, Convert convert = {})
{
    QJsonArray array;
    for (const auto &value : range)
        array.append(std::invoke(convert, value));
    return array;
}

QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonObject startDocument(const QStringList &warnings)
{
    return {{u"schema"_s, 1}, {u"warnings"_s, arrayOf(warnings)}};
}

QJsonObject linkJson(const Link &link)
{
    return {{u"label"_s, link.label}, {u"url"_s, link.url}};
}

void addPosition(QJsonObject &object, const Changelog &changelog, const SourceSpan &span)
{
    object.insert("file"_L1, changelog.files[span.file].name);
    object.insert("line"_L1, span.firstLine);
}

QJsonObject subjectJson(const Subject &subject)
{
    return {{u"type"_s, subjectTypeId(subject.type)},        {u"name"_s, subject.name},
            {u"change"_s, subjectChangeId(subject.change)},  {u"stage"_s, orNull(stageId(subject.stage))},
            {u"replacement"_s, orNull(subject.replacement)}, {u"program"_s, orNull(subject.program)}};
}

QJsonObject noteJson(const Catalog &catalog, NoteIndex index)
{
    const Note &note = catalog.note(index);
    // In the order of the keys, which is the order in which a QJsonObject grows fastest.
    QJsonObject object;
    object.insert("action_required"_L1, note.actionRequired());
    object.insert("areas"_L1, arrayOf(note.areas));
    object.insert("authors"_L1, arrayOf(note.authors));
    object.insert("component"_L1, orNull(note.component));
    object.insert("context"_L1, orNull(note.context));
    object.insert("cves"_L1, arrayOf(note.cves));
    object.insert("documentation"_L1, arrayOf(note.documentation, linkJson));
    addPosition(object, catalog.changelog(), note.source);
    object.insert("id"_L1, note.id);
    object.insert("kind"_L1, kindId(note.kind));
    object.insert("known_issue"_L1, note.knownIssue);
    object.insert("markdown"_L1, note.markdown);
    object.insert("may_break"_L1, catalog.breakage(index).mayBreak());
    object.insert("may_break_words"_L1, orNull(triggerWords(note, catalog.breakage(index))));
    object.insert("pulls"_L1, arrayOf(note.pulls));
    object.insert("release"_L1, catalog.versionOf(index).text());
    object.insert("sections"_L1, arrayOf(catalog.changelog().headings(note)));
    object.insert("sigs"_L1, arrayOf(note.sigs));
    QList<Subject> subjects = catalog.subjects(index);
    subjects.removeIf([](const Subject &subject) { return subject.type == SubjectType::Identifier; });
    object.insert("subjects"_L1, arrayOf(subjects, subjectJson));
    object.insert("text"_L1, note.text);
    return object;
}

QJsonObject advisoryJson(const Changelog &changelog, const Advisory &advisory)
{
    QJsonObject object{{u"id"_s, advisory.id},
                       {u"title"_s, advisory.title},
                       {u"component"_s, orNull(advisory.component)},
                       {u"severity"_s, orNull(advisory.severity)},
                       {u"score"_s, advisory.score ? QJsonValue(*advisory.score) : QJsonValue()},
                       {u"vector"_s, orNull(advisory.vector)},
                       {u"affected"_s, arrayOf(advisory.affected, &VersionRange::text)},
                       {u"fixed"_s, arrayOf(advisory.fixed, &Version::text)},
                       {u"markdown"_s, advisory.markdown}};
    addPosition(object, changelog, advisory.source);
    return object;
}

QJsonObject deltaJson(const DependencyDelta &delta)
{
    return {{u"name"_s, delta.name},
            {u"from"_s, orNull(delta.from)},
            {u"to"_s, orNull(delta.to)},
            {u"change"_s, directionId(delta.direction)},
            {u"url"_s, orNull(delta.url)}};
}

QJsonObject downloadJson(const Download &download)
{
    QJsonObject hashes;
    for (const Hash &hash : download.hashes)
        hashes.insert(hash.algorithm, hash.value);
    return {{u"group"_s, download.group},
            {u"name"_s, download.file.label},
            {u"url"_s, orNull(download.file.url)},
            {u"hashes"_s, hashes}};
}

QJsonObject releaseHeadJson(const Release &release)
{
    return {{u"version"_s, release.version.text()},
            {u"date"_s, orNull(release.date.toString(Qt::ISODate))},
            {u"prerelease"_s, release.version.isPrerelease()},
            {u"status"_s, std::array{"released"_L1, "unreleased"_L1, "yanked"_L1}.at(size_t(release.status))},
            {u"since"_s, orNull(release.since)}};
}

QJsonObject changeJson(const Catalog &catalog, const Change &change)
{
    QJsonObject object = noteJson(catalog, change.note);
    QStringList alsoIn;
    for (const NoteIndex copy : change.copies)
        appendUnique(alsoIn, catalog.versionOf(copy).text());
    object.insert("also_in"_L1, arrayOf(alsoIn));
    object.insert("prerelease_only"_L1, change.prereleaseOnly);
    if (change.supersededBy)
        object.insert("superseded_by"_L1, catalog.note(*change.supersededBy).id);
    if (!change.twins.isEmpty()) {
        object.insert(change.standing == Standing::AlreadyHad ? "same_as"_L1 : "similar_to"_L1,
                      arrayOf(change.twins, [&](const Twin &twin) {
                          return QJsonObject{{u"id"_s, catalog.note(twin.note).id},
                                             {u"release"_s, catalog.versionOf(twin.note).text()},
                                             {u"pulls"_s, arrayOf(catalog.note(twin.note).pulls)},
                                             {u"basis"_s, twinBasisId(twin.basis)}};
                      }));
    }
    return object;
}

QJsonObject outcomeJson(const Catalog &catalog, const CveOutcome &outcome)
{
    QJsonObject object =
        outcome.advisory ? advisoryJson(catalog.changelog(), *outcome.advisory) : QJsonObject{{u"id"_s, outcome.id}};
    object.insert("status"_L1, cveStatusId(outcome.status));
    object.insert("conflict"_L1, outcome.from.conflict || outcome.to.conflict);
    object.insert("nearest_safe"_L1, orNull(outcome.nearestSafe.value_or(Version()).text()));
    object.insert("notes"_L1, arrayOf(outcome.notes, [&](NoteIndex note) { return catalog.note(note).id; }));
    return object;
}

QJsonObject withMark(QJsonObject object, const Mark &mark)
{
    if (!mark.isBlank())
        object.insert("review"_L1, QJsonObject{{u"state"_s, reviewStateId(mark.state)}, {u"comment"_s, mark.comment}});
    return object;
}

QJsonArray impactJson(const Comparison &comparison, const Query &query)
{
    const Catalog &catalog = *comparison.catalog;
    QList<Impact> impacts = impactOf(comparison);
    impacts.removeIf([&](const Impact &impact) { return filterNotes(catalog, impact.notes(), query).isEmpty(); });
    return arrayOf(impacts, [&](const Impact &impact) {
        QJsonObject object = subjectJson(impact.net.subject);
        object.insert("release"_L1, catalog.versionOf(impact.net.note).text());
        object.insert("undoes_removal_in"_L1,
                      impact.undone ? QJsonValue(catalog.versionOf(impact.undone->note).text()) : QJsonValue());
        object.insert("notes"_L1, arrayOf(impact.notes(), [&](NoteIndex note) { return catalog.note(note).id; }));
        return object;
    });
}

void addAudit(QJsonObject &document, const Plan &plan)
{
    const Changelog &changelog = plan.comparison->changelog();
    const Audit audit = plan.audit ? *plan.audit : Audit();
    document.insert("findings"_L1, arrayOf(audit.findings, [&](const Finding &finding) {
                        QJsonObject object = subjectJson(finding.what.subject);
                        object.insert("release"_L1, changelog.versionText(finding.what.release));
                        object.insert("certain"_L1, finding.isCertain());
                        object.insert("file"_L1, finding.file);
                        object.insert("line"_L1, finding.line);
                        object.insert("excerpt"_L1, finding.excerpt);
                        object.insert("note"_L1,
                                      finding.what.note ? QJsonValue(changelog.notes[*finding.what.note].id)
                                                        : QJsonValue());
                        return withMark(object, plan.marks->of(finding));
                    }));
    if (plan.audit)
        document.insert("files"_L1, QJsonObject{{u"read"_s, audit.filesRead}, {u"skipped"_s, audit.filesSkipped}});
    addWarnings(document, audit.warnings);
}

void addReview(QJsonObject &document, const Plan &plan)
{
    if (plan.marks->marks().isEmpty() && plan.filter.isEmpty())
        return;
    const Plan::ReviewProgress progress = plan.progress();
    const QJsonArray stray = arrayOf(plan.strayMarks(), [](const Mark &mark) {
        return withMark({{u"key"_s, mark.key}, {u"text"_s, mark.text}}, mark);
    });
    document.insert("review"_L1,
                    QJsonObject{{u"filter"_s, plan.filter.text()},
                                {u"set_aside"_s, plan.setAsideCount()},
                                {u"unreviewed"_s, progress.unreviewed()},
                                {u"todo"_s, progress.todo},
                                {u"stray_marks"_s, stray}});
}

QJsonValue betterTargetJson(const Comparison &comparison)
{
    if (!comparison.betterTarget)
        return {};
    const BetterTarget &better = *comparison.betterTarget;
    return QJsonObject{{u"version"_s, comparison.changelog().versionText(better.release)},
                       {u"cves"_s, arrayOf(better.cves)},
                       {u"regressions"_s, arrayOf(better.regressionFixes, [&](NoteIndex note) {
                            return noteJson(*comparison.catalog, note);
                        })}};
}

} // namespace

QJsonObject releaseListJson(const Catalog &catalog)
{
    QJsonObject document = startDocument(catalog.changelog().skippedFiles());
    document.insert("packages"_L1, arrayOf(catalog.changelog().packages));
    document.insert("releases"_L1, arrayOf(catalog.changelog().releases, [](const Release &release) {
                        QJsonObject object = releaseHeadJson(release);
                        object.insert("notes"_L1, release.noteCount);
                        return object;
                    }));
    return document;
}

QJsonObject releaseJson(const Catalog &catalog, ReleaseIndex index)
{
    const Release &release = catalog.release(index);
    QJsonObject object = releaseHeadJson(release);
    object.insert("links"_L1, arrayOf(release.links, linkJson));
    object.insert("notes"_L1, arrayOf(release.notes(), [&](NoteIndex note) { return noteJson(catalog, note); }));
    object.insert("advisories"_L1, arrayOf(release.advisories, [&](const Advisory &advisory) {
                      return advisoryJson(catalog.changelog(), advisory);
                  }));
    object.insert("dependencies"_L1, arrayOf(release.dependencies | std::views::transform(deltaOf), deltaJson));
    object.insert("downloads"_L1, arrayOf(release.downloads, downloadJson));
    object.insert("images"_L1, arrayOf(release.images, [](const Image &image) {
                      return QJsonObject{{u"name"_s, image.name.label},
                                         {u"url"_s, orNull(image.name.url)},
                                         {u"architectures"_s, arrayOf(image.architectures)}};
                  }));
    QJsonObject document = startDocument(catalog.changelog().skippedFiles());
    document.insert("release"_L1, object);
    return document;
}

QJsonObject noteListJson(const Catalog &catalog, const QList<NoteIndex> &notes, const Query &query)
{
    QJsonObject document = startDocument(catalog.changelog().skippedFiles());
    document.insert("query"_L1, query.text());
    document.insert("notes"_L1, arrayOf(notes, [&](NoteIndex note) { return noteJson(catalog, note); }));
    return document;
}

QJsonObject traceJson(const Catalog &catalog, const Trace &trace)
{
    QJsonObject document = startDocument(catalog.changelog().skippedFiles());
    document.insert("name"_L1, trace.name);
    document.insert("suggestions"_L1, arrayOf(trace.suggestions));
    document.insert("events"_L1, arrayOf(trace.events, [&](const Event &event) {
                        QJsonObject object = subjectJson(event.subject);
                        object.insert("release"_L1, catalog.versionOf(event.note).text());
                        object.insert("note"_L1, noteJson(catalog, event.note));
                        return object;
                    }));
    return document;
}

QJsonObject comparisonJson(const Plan &plan)
{
    const Comparison &comparison = *plan.comparison;
    const Query query = plan.query();
    const Catalog &catalog = *comparison.catalog;
    const Changelog &changelog = comparison.changelog();
    std::array<QJsonArray, 3> lists;
    for (const Change &change : comparison.changes) {
        if (query.matches(catalog, change.note))
            lists.at(size_t(change.standing))
                .append(withMark(changeJson(catalog, change), plan.marks->of(catalog, change.note)));
    }
    constexpr std::array directions{"upgrade"_L1, "downgrade"_L1, "same"_L1};

    QJsonObject document = startDocument(comparison.warnings);
    document.insert("source"_L1, changelog.name);
    document.insert("from"_L1, changelog.versionText(comparison.from));
    document.insert("to"_L1, changelog.versionText(comparison.to));
    document.insert("direction"_L1, directions.at(size_t(comparison.direction())));
    document.insert("lineage"_L1, lineageId(comparison.lineage));
    document.insert("query"_L1, plan.search.text());
    document.insert("impact"_L1, impactJson(comparison, query));
    addAudit(document, plan);
    addReview(document, plan);
    document.insert("gained"_L1, arrayOf(changelog.versionTexts(comparison.gained)));
    document.insert("left"_L1, arrayOf(changelog.versionTexts(comparison.left)));
    document.insert("new"_L1, lists[size_t(Standing::New)]);
    document.insert("already_had"_L1, lists[size_t(Standing::AlreadyHad)]);
    document.insert("left_behind"_L1, lists[size_t(Standing::LeftBehind)]);
    document.insert("advisories"_L1, arrayOf(comparison.advisories, [&](const CveOutcome &outcome) {
                        return withMark(outcomeJson(catalog, outcome), plan.marks->of(outcome));
                    }));
    document.insert("components"_L1, arrayOf(comparison.components, deltaJson));
    document.insert("dependencies"_L1, arrayOf(comparison.dependencies, deltaJson));
    document.insert("better_target"_L1, betterTargetJson(comparison));
    document.insert("hops"_L1, arrayOf(comparison.hops, [&](const Hop &hop) {
                        return QJsonObject{{u"from"_s, changelog.versionText(hop.from)},
                                           {u"to"_s, changelog.versionText(hop.to)},
                                           {u"left_behind"_s, hop.leftBehind},
                                           {u"reopened"_s, arrayOf(hop.reopened)}};
                    }));
    return document;
}

QJsonObject diagnosticsJson(const Changelog &changelog)
{
    QJsonObject document = startDocument(changelog.skippedFiles());
    document.insert("diagnostics"_L1, arrayOf(changelog.diagnostics, [](const Diagnostic &diagnostic) {
                        return QJsonObject{
                            {u"file"_s, diagnostic.file},
                            {u"line"_s, diagnostic.line > 0 ? QJsonValue(diagnostic.line) : QJsonValue()},
                            {u"message"_s, diagnostic.message}};
                    }));
    return document;
}

QJsonObject diffJson(const Changelog &changelog, ReleaseIndex left, ReleaseIndex right)
{
    QJsonObject document = startDocument(changelog.skippedFiles());
    document.insert("from"_L1, changelog.versionText(left));
    document.insert("to"_L1, changelog.versionText(right));
    document.insert("diff"_L1, unifiedDiff(changelog, left, right));
    return document;
}

void addWarnings(QJsonObject &document, const QStringList &warnings)
{
    QJsonArray all = document.value("warnings"_L1).toArray();
    for (const QString &warning : warnings)
        all.append(warning);
    document.insert("warnings"_L1, all);
}

QByteArray writeJson(const QJsonObject &document)
{
    QByteArray bytes = QJsonDocument(document).toJson();
    // Qt escapes the C0 controls but not the C1 ones, which command a terminal just as well.
    if (bytes.contains('\xC2')) {
        for (int code = 0x80; code <= 0x9F; ++code)
            bytes.replace(QByteArray("\xC2") + char(code), "\\u00" + QByteArray::number(code, 16));
    }
    return bytes;
}

} // namespace relscope
