#include "report/factjson.h"

#include "report/factreport.h"

namespace relscope {
namespace {

JsonValue noteId(const Catalog &catalog, std::optional<NoteIndex> note)
{
    return note ? JsonValue(catalog.changelog().idOf(*note)) : JsonValue();
}

JsonValue stateJson(const Facts &facts, const std::optional<FactState> &state)
{
    if (!state || state->line == Line())
        return {};
    const FactLine *line = facts.about(state->line);
    const QString release = !line ? QString() : state->known == Known::Measured ? line->measured : line->read;
    return JsonObject{
        {"line"_L1, state->line.text()},
        {"earliest"_L1, state->isBaseline() ? JsonValue() : JsonValue(state->earliest.text())},
        {"status"_L1, standingId(state->standing)},
        {"stage"_L1, orNull(state->stage)},
        {"default"_L1, state->defaultValue ? JsonValue(*state->defaultValue) : JsonValue()},
        {"locked"_L1, state->locked},
        {"labels"_L1, state->labels ? JsonValue(arrayOf(state->labels->split(u',', Qt::SkipEmptyParts))) : JsonValue()},
        {"known"_L1, knownId(state->known)},
        {"source"_L1, orNull(state->reference.isEmpty() ? release : state->reference)}};
}

JsonObject factChangeJson(const Facts &facts, const FactChange &change)
{
    QStringList scopes = change.scopes;
    scopes.removeAll(QString());
    return {{"type"_L1, factTypeId(change.fact.type)},
            {"name"_L1, change.fact.name},
            {"scopes"_L1, arrayOf(scopes)},
            {"before"_L1, stateJson(facts, change.before)},
            {"steps"_L1, arrayOf(change.steps, [&](const FactState &step) { return stateJson(facts, step); })}};
}

void addEvidence(JsonObject &object, const Catalog &catalog, const std::optional<FactChange> &fact, bool byNote,
                 std::optional<NoteIndex> contradicted)
{
    JsonArray basis;
    if (fact)
        basis.append("fact"_L1);
    if (byNote)
        basis.append("note"_L1);
    object.insert("basis"_L1, basis);
    object.insert("fact"_L1, fact ? JsonValue(factChangeJson(catalog.facts(), *fact)) : JsonValue());
    object.insert("contradicts"_L1, noteId(catalog, contradicted));
}

} // namespace

JsonObject subjectJson(const Subject &subject)
{
    return {{"type"_L1, subjectTypeId(subject.type)},        {"name"_L1, subject.name},
            {"change"_L1, subjectChangeId(subject.change)},  {"stage"_L1, orNull(stageId(subject.stage))},
            {"replacement"_L1, orNull(subject.replacement)}, {"program"_L1, orNull(subject.program)}};
}

JsonArray impactJson(const Comparison &comparison, const Query &query)
{
    const Catalog &catalog = *comparison.catalog;
    const Changelog &changelog = catalog.changelog();
    QList<Impact> impacts = impactOf(comparison);
    impacts.removeIf([&](const Impact &impact) { return !impact.matches(catalog, query); });
    return parallelArrayOf(impacts, [&](const Impact &impact) {
        JsonObject object = subjectJson(impact.subject);
        object.insert("release"_L1, changelog.versionText(impact.release));
        object.insert("undoes_removal_in"_L1,
                      impact.undone ? JsonValue(changelog.versionText(impact.undone->release)) : JsonValue());
        object.insert("notes"_L1,
                      arrayOf(impact.notes, [&](NoteIndex note) { return catalog.changelog().idOf(note); }));
        addEvidence(object, catalog, impact.byFact || impact.contradicted ? impact.fact : std::nullopt,
                    impact.note.has_value(),
                    impact.contradicted ? std::optional(impact.contradicted->note) : std::nullopt);
        return object;
    });
}

JsonObject watchJson(const Catalog &catalog, const Watch &watch)
{
    JsonObject object = subjectJson(watch.subject);
    object.insert("release"_L1, catalog.changelog().versionText(watch.release));
    object.insert("effect"_L1, effectId(watch.effect));
    object.insert("carried_forward"_L1, watch.isCarriedForward());
    object.insert("note"_L1, noteId(catalog, watch.note));
    addEvidence(object, catalog, watch.fact, watch.note.has_value(), watch.contradicted);
    return object;
}

JsonArray traceStepsJson(const Catalog &catalog, const Trace &trace)
{
    return arrayOf(trace.steps, [&](const TraceStep &step) {
        JsonObject object = factChangeJson(catalog.facts(), step.change);
        object.insert("change"_L1, subjectChangeId(subjectOf(step.change).change));
        object.insert("line"_L1, step.change.after().line.text());
        object.insert("note"_L1, noteId(catalog, step.note));
        return object;
    });
}

JsonDocument offersJson(const Catalog &catalog, const Offers &offers, const Query &query)
{
    JsonArray rows;
    for (const OfferSection &section : offers.sections) {
        for (const Offer &offer : section.offers)
            rows.append(JsonObject{{"type"_L1, factTypeId(offer.fact.type)},
                                   {"name"_L1, offer.fact.name},
                                   {"scope"_L1, orNull(offer.fact.scope)},
                                   {"change"_L1, offerChangeId(offer)},
                                   {"certain"_L1, !offer.pending[0] && !offer.pending[1]},
                                   {"from"_L1, stateJson(catalog.facts(), offer.states[0])},
                                   {"to"_L1, stateJson(catalog.facts(), offer.states[1])}});
    }
    JsonDocument document{offers.warnings};
    document.insert("from"_L1, catalog.changelog().versionText(offers.left));
    document.insert("to"_L1, catalog.changelog().versionText(offers.right));
    document.insert("query"_L1, query.text());
    document.insert("offers"_L1, rows);
    return document;
}

} // namespace relscope
