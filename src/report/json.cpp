#include "report/json.h"

#include "base/parallel.h"
#include "compare/textdiff.h"
#include "parse/tablereader.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/reviewphrases.h"
#include "present/sourcephrases.h"
#include "present/tr.h"
#include "query/notelist.h"
#include "report/factjson.h"
#include "report/inventoryjson.h"
#include <cmath>

namespace relscope {
namespace {

JsonObject linkJson(const Link &link)
{
    return {{"label"_L1, link.label}, {"url"_L1, link.url}};
}

void addPosition(JsonObject &object, const Changelog &changelog, const SourceSpan &span)
{
    object.insert("file"_L1, changelog.files[span.file].name);
    object.insert("line"_L1, span.firstLine);
}

JsonValue reasonJson(const Message &setAside)
{
    return setAside.isEmpty() ? JsonValue() : orNull(textOf(setAside, Tongue::English));
}

JsonObject noteJson(const Catalog &catalog, NoteIndex index, const Message &setAside = {})
{
    constexpr double riskSteps = 10'000;
    const Breakage &breakage = catalog.breakage(index);
    const Note &note = catalog.note(index);
    JsonObject object;
    object.insert("action_required"_L1, note.actionRequired());
    object.insert("guide"_L1, note.guide);
    object.insert("areas"_L1, arrayOf(note.areas()));
    object.insert("authors"_L1, arrayOf(note.authors));
    object.insert("component"_L1, orNull(note.component));
    object.insert("context"_L1, orNull(note.context()));
    object.insert("cves"_L1, arrayOf(note.cves()));
    object.insert("documentation"_L1, arrayOf(note.documentation(), linkJson));
    addPosition(object, catalog.changelog(), note.source);
    object.insert("id"_L1, catalog.changelog().idOf(index));
    object.insert("kind"_L1, kindId(note.kind));
    object.insert("known_issue"_L1, note.knownIssue);
    object.insert("markdown"_L1, note.markdown());
    object.insert("may_break"_L1, breakage.mayBreak());
    object.insert("may_break_words"_L1, orNull(evidenceWords(note, breakage)));
    object.insert("risk"_L1, std::round(breakage.risk * riskSteps) / riskSteps);
    object.insert("worth_a_look"_L1, breakage.tier == Breakage::Tier::WorthALook);
    object.insert("break_kind"_L1,
                  orNull(breakage.tier == Breakage::Tier::Unlikely ? QString() : breakWayId(breakage.way)));
    object.insert("set_aside"_L1, reasonJson(setAside));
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

JsonObject advisoryJson(const Changelog &changelog, const Advisory &advisory)
{
    JsonObject object{{"id"_L1, advisory.id},
                      {"title"_L1, advisory.title},
                      {"component"_L1, orNull(advisory.component)},
                      {"severity"_L1, orNull(advisory.severity)},
                      {"score"_L1, advisory.score ? JsonValue(*advisory.score) : JsonValue()},
                      {"vector"_L1, orNull(advisory.vector)},
                      {"affected"_L1, arrayOf(advisory.affected, &VersionRange::text)},
                      {"fixed"_L1, arrayOf(advisory.fixed, &Version::text)},
                      {"markdown"_L1, advisory.markdown}};
    addPosition(object, changelog, advisory.source);
    return object;
}

JsonObject deltaJson(const DependencyDelta &delta)
{
    return {{"name"_L1, delta.name},
            {"from"_L1, orNull(delta.from)},
            {"to"_L1, orNull(delta.to)},
            {"change"_L1, directionId(delta.direction)},
            {"url"_L1, orNull(delta.url)}};
}

JsonObject downloadJson(const Download &download)
{
    JsonObject hashes;
    QSet<QString> algorithms;
    for (const Hash &hash : download.hashes) {
        if (!algorithms.contains(hash.algorithm))
            hashes.insert(hash.algorithm, hash.value);
        algorithms.insert(hash.algorithm);
    }
    return {{"group"_L1, download.group},
            {"name"_L1, download.file.label},
            {"url"_L1, orNull(download.file.url)},
            {"hashes"_L1, hashes}};
}

JsonObject releaseHeadJson(const Release &release)
{
    return {{"version"_L1, release.version.text()},
            {"date"_L1, orNull(release.date.toString(Qt::ISODate))},
            {"prerelease"_L1, release.isPrerelease()},
            {"status"_L1, std::array{"released"_L1, "unreleased"_L1, "yanked"_L1}.at(size_t(release.status))},
            {"since"_L1, orNull(release.since)}};
}

JsonObject changeJson(const Plan &plan, const PlanItem &item)
{
    const Catalog &catalog = *plan.comparison->catalog;
    const Change &change = *plan.comparison->changeOf(item.note());
    JsonObject object = noteJson(catalog, change.note, item.setAside);
    if (const QList<Coverage::Place> places = plan.placesOf(change.note); !places.isEmpty())
        object.insert("used"_L1, arrayOf(places, [](const Coverage::Place &place) {
                          return JsonObject{{"name"_L1, place.name}, {"where"_L1, place.where}};
                      }));
    QStringList alsoIn;
    for (const NoteIndex copy : change.copies)
        alsoIn.append(catalog.versionOf(copy).text());
    removeRepeats(alsoIn);
    object.insert("also_in"_L1, arrayOf(alsoIn));
    object.insert("prerelease_only"_L1, change.prereleaseOnly);
    if (change.supersededBy)
        object.insert("superseded_by"_L1, catalog.changelog().idOf(*change.supersededBy));
    if (!change.twins.isEmpty()) {
        object.insert(change.status == ChangeStatus::AlreadyHad ? "same_as"_L1 : "similar_to"_L1,
                      arrayOf(change.twins, [&](const Twin &twin) {
                          return JsonObject{{"id"_L1, catalog.changelog().idOf(twin.note)},
                                            {"release"_L1, catalog.versionOf(twin.note).text()},
                                            {"pulls"_L1, arrayOf(catalog.note(twin.note).pulls)},
                                            {"basis"_L1, twinBasisId(twin.basis)}};
                      }));
    }
    return object;
}

JsonObject outcomeJson(const Catalog &catalog, const CveOutcome &outcome)
{
    JsonObject object =
        outcome.advisory ? advisoryJson(catalog.changelog(), *outcome.advisory) : JsonObject{{"id"_L1, outcome.id}};
    object.insert("status"_L1, cveStatusId(outcome.status));
    object.insert("from_exposure"_L1, exposureId(outcome.from.exposure));
    object.insert("to_exposure"_L1, exposureId(outcome.to.exposure));
    object.insert("conflict"_L1, outcome.from.conflict || outcome.to.conflict);
    object.insert("nearest_safe"_L1, orNull(outcome.nearestSafe.value_or(Version()).text()));
    object.insert("notes"_L1, arrayOf(outcome.notes, [&](NoteIndex note) { return catalog.changelog().idOf(note); }));
    return object;
}

void addAudit(JsonDocument &document, const Plan &plan)
{
    document.insert("findings"_L1, arrayOf(plan.findings(), [&](const PlanItem &item) {
                        const Finding &finding = plan.finding(item);
                        JsonObject object = watchJson(*plan.comparison->catalog, finding.what);
                        object.insert("id"_L1, finding.id);
                        object.insert("object"_L1, orNull(finding.identity.objectName()));
                        object.insert("certain"_L1, finding.isCertain());
                        object.insert("file"_L1, finding.file);
                        object.insert("line"_L1, finding.line > 0 ? JsonValue(finding.line) : JsonValue());
                        object.insert("excerpt"_L1, finding.excerpt);
                        object.insert("namespace"_L1, orNull(finding.object.space));
                        object.insert("helm_release"_L1, orNull(finding.object.release));
                        object.insert("chart"_L1, orNull(plan.audit->originOf(finding).chart));
                        object.insert("keys"_L1, orNull(finding.identity.keys));
                        object.insert("doubt"_L1, orNull(textOf(finding.what.doubt, Tongue::English)));

                        return withMark(object, plan.markOn(item));
                    }));
    if (!plan.audit)
        return;
    document.insert("files"_L1, filesJson(*plan.audit->inventory));
    document.insert("cluster"_L1, clusterJson(*plan.audit->inventory));
    document.insert("skew"_L1, arrayOf(plan.conflicts(), [&](const PlanItem &item) {
                        return withMark(conflictJson(*plan.comparison, plan.conflict(item)), plan.markOn(item));
                    }));
}

void addReview(JsonDocument &document, const Plan &plan)
{
    if (plan.marks->marks().isEmpty() && plan.filter.isEmpty() && plan.details == ReviewDetails())
        return;
    const Plan::ReviewProgress progress = plan.progress();
    const JsonArray stray = arrayOf(plan.strayMarks(), [](const Mark &mark) {
        return withMark({{"key"_L1, mark.key}, {"text"_L1, mark.text}}, mark);
    });
    const JsonArray tasks = arrayOf(plan.tasks(), [&plan](const PlanItem &item) {
        const Mark mark = plan.markOn(item);
        const Task &task = std::get<Task>(mark.identity);
        return withMark(
            {{"text"_L1, mark.text}, {"before"_L1, orNull(task.before)}, {"after_upgrade"_L1, task.isAfterUpgrade}},
            mark);
    });
    document.insert("review"_L1,
                    JsonObject{{"title"_L1, orNull(plan.details.title)},
                               {"cluster"_L1, orNull(plan.details.cluster)},
                               {"reviewer"_L1, orNull(plan.details.reviewer)},
                               {"tasks"_L1, tasks},
                               {"filter"_L1, plan.filter.text()},
                               {"set_aside"_L1, plan.setAsideCount().byFilter + plan.setAsideCount().bySetup},
                               {"unreviewed"_L1, progress.unreviewed()},
                               {"todo"_L1, progress.todo},
                               {"stray_marks"_L1, stray}});
}

JsonValue betterTargetJson(const Comparison &comparison)
{
    if (!comparison.betterTarget)
        return {};
    const BetterTarget &better = *comparison.betterTarget;
    return JsonObject{{"version"_L1, comparison.changelog().versionText(better.release)},
                      {"cves"_L1, arrayOf(better.cves)},
                      {"regressions"_L1, arrayOf(better.regressionFixes, [&](NoteIndex note) {
                           return noteJson(*comparison.catalog, note);
                       })}};
}

} // namespace

JsonDocument releaseListJson(const Catalog &catalog)
{
    JsonDocument document{catalog.changelog().gaps()};
    document.insert("packages"_L1, arrayOf(catalog.changelog().packages));
    document.insert("releases"_L1, arrayOf(catalog.changelog().releases, [](const Release &release) {
                        JsonObject object = releaseHeadJson(release);
                        object.insert("notes"_L1, release.noteCount);
                        return object;
                    }));
    return document;
}

JsonDocument releaseJson(const Catalog &catalog, ReleaseIndex index)
{
    const Release &release = catalog.release(index);
    JsonObject object = releaseHeadJson(release);
    object.insert("links"_L1, arrayOf(release.links, linkJson));
    object.insert("notes"_L1, arrayOf(release.notes(), [&](NoteIndex note) { return noteJson(catalog, note); }));
    object.insert("advisories"_L1, arrayOf(release.advisories, [&](const Advisory &advisory) {
                      return advisoryJson(catalog.changelog(), advisory);
                  }));
    object.insert("dependencies"_L1, arrayOf(release.dependencies | std::views::transform(deltaOf), deltaJson));
    object.insert("downloads"_L1, arrayOf(downloadsOf(release), downloadJson));
    object.insert("images"_L1, arrayOf(imagesOf(release), [](const Image &image) {
                      return JsonObject{{"name"_L1, image.name.label},
                                        {"url"_L1, orNull(image.name.url)},
                                        {"architectures"_L1, arrayOf(image.architectures)}};
                  }));
    JsonDocument document{catalog.changelog().gaps()};
    document.insert("release"_L1, object);
    return document;
}

JsonDocument noteListJson(const Catalog &catalog, const QList<NoteIndex> &notes, const Query &query)
{
    JsonDocument document{catalog.changelog().gaps()};
    document.insert("query"_L1, query.text());
    document.insert("notes"_L1, parallelArrayOf(notes, [&](NoteIndex note) { return noteJson(catalog, note); }));
    return document;
}

JsonDocument traceJson(const Catalog &catalog, const Trace &trace)
{
    JsonDocument document{catalog.changelog().gaps() + catalog.facts().problems()};
    document.insert("name"_L1, trace.name);
    document.insert("by_text"_L1, trace.byText);
    document.insert("facts"_L1, traceStepsJson(catalog, trace));
    document.insert("suggestions"_L1, arrayOf(trace.suggestions));
    document.insert("events"_L1, arrayOf(trace.events, [&](const Event &event) {
                        JsonObject object = subjectJson(event.subject);
                        object.insert("release"_L1, catalog.versionOf(event.note).text());
                        object.insert("note"_L1, noteJson(catalog, event.note));
                        return object;
                    }));
    return document;
}

JsonDocument comparisonJson(const Plan &plan)
{
    const Comparison &comparison = *plan.comparison;
    const Query query = plan.query();
    const Catalog &catalog = *comparison.catalog;
    const Changelog &changelog = comparison.changelog();
    const auto list = [&](ChangeStatus status) {
        return parallelArrayOf(plan.notesWithSetAside(status), [&](const PlanItem &item) {
            return withMark(changeJson(plan, item), plan.markOn(item));
        });
    };
    constexpr std::array directions{"upgrade"_L1, "downgrade"_L1, "same"_L1};

    JsonDocument document{plan.warnings};
    document.insert("source"_L1, changelog.name);
    document.insert("from"_L1, changelog.versionText(comparison.from));
    document.insert("to"_L1, changelog.versionText(comparison.to));
    document.insert("direction"_L1, directions.at(size_t(comparison.direction())));
    document.insert("lineage"_L1, lineageId(comparison.lineage));
    document.insert("lineage_reason"_L1, textOf(comparison.lineageReason, Tongue::English));
    document.insert("query"_L1, plan.search.text());
    document.insert("setup"_L1, orNull(plan.setup ? plan.setup->text() : QString()));
    JsonArray impact;
    JsonArray fresh;
    runInParallel({[&] { impact = impactJson(comparison, query); }, [&] { fresh = list(ChangeStatus::New); }});
    document.insert("impact"_L1, std::move(impact));
    addAudit(document, plan);
    addReview(document, plan);
    document.insert("gained"_L1, arrayOf(changelog.versionTexts(comparison.gained)));
    document.insert("left"_L1, arrayOf(changelog.versionTexts(comparison.left)));
    document.insert("new"_L1, std::move(fresh));
    document.insert("already_had"_L1, list(ChangeStatus::AlreadyHad));
    document.insert("left_behind"_L1, list(ChangeStatus::LeftBehind));
    document.insert("advisories"_L1, arrayOf(plan.cves(), [&](const PlanItem &item) {
                        JsonObject object = outcomeJson(catalog, plan.cve(item));
                        object.insert("set_aside"_L1, reasonJson(item.setAside));
                        return withMark(object, plan.markOn(item));
                    }));
    document.insert("components"_L1, arrayOf(comparison.components, deltaJson));
    document.insert("dependencies"_L1, arrayOf(comparison.dependencies, deltaJson));
    document.insert("better_target"_L1, betterTargetJson(comparison));
    document.insert("hops"_L1, arrayOf(comparison.hops, [&](const Hop &hop) {
                        return JsonObject{{"from"_L1, changelog.versionText(hop.from)},
                                          {"to"_L1, changelog.versionText(hop.to)},
                                          {"left_behind"_L1, hop.leftBehind},
                                          {"reopened"_L1, arrayOf(hop.reopened)}};
                    }));
    return document;
}

JsonDocument filesJson(const Changelog &changelog)
{
    JsonDocument document{changelog.gaps() + changelog.fetchWarnings()};
    document.insert("package"_L1, orNull(changelog.package));
    document.insert("packages"_L1, arrayOf(changelog.packages));
    document.insert("files"_L1, arrayOf(fileChoicesOf(changelog), [](const FileChoice &file) {
                        return JsonObject{{"path"_L1, file.path},
                                          {"read"_L1, file.passedOver.isEmpty()},
                                          {"guide"_L1, file.role == FileRole::Guide},
                                          {"passed_over"_L1, reasonJson(file.passedOver)}};
                    }));
    return document;
}

JsonDocument diagnosticsJson(const Changelog &changelog)
{
    JsonDocument document{changelog.gaps()};
    document.insert("diagnostics"_L1, arrayOf(changelog.diagnostics, [](const Diagnostic &diagnostic) {
                        return JsonObject{{"file"_L1, diagnostic.file},
                                          {"line"_L1, diagnostic.line > 0 ? JsonValue(diagnostic.line) : JsonValue()},
                                          {"message"_L1, textOf(diagnostic.message, Tongue::English)}};
                    }));
    return document;
}

JsonDocument diffJson(const Changelog &changelog, ReleaseIndex left, ReleaseIndex right)
{
    JsonDocument document{changelog.gaps()};
    document.insert("from"_L1, changelog.versionText(left));
    document.insert("to"_L1, changelog.versionText(right));
    document.insert("diff"_L1, unifiedDiff(changelog, left, right));
    return document;
}

JsonDocument fetchJson(const QStringList &added, const Messages &warnings)
{
    return {warnings, {{"new"_L1, arrayOf(added)}}};
}

JsonObject withMark(JsonObject object, const Mark &mark)
{
    if (!mark.isBlank())
        object.insert("review"_L1,
                      JsonObject{{"state"_L1, reviewStateId(mark.state)},
                                 {"comment"_L1, commentText(mark, Tongue::English)},
                                 {"owner"_L1, orNull(mark.owner)}});
    return object;
}

} // namespace relscope
