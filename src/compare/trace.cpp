#include "compare/trace.h"

#include "base/literals.h"
#include "base/parallel.h"
#include "base/pattern.h"
#include "compare/mentions.h"

#include <rapidfuzz/fuzz.hpp>

namespace relscope {
namespace {

QString traceKey(QStringView name)
{
    while (name.startsWith(u'-'))
        name = name.sliced(1);
    return name.toString().toLower();
}

QStringList namesNear(const Catalog &catalog, const QString &key)
{
    constexpr qsizetype most = 5;
    constexpr double leastPercentAlike = 70;
    constexpr qsizetype shortestFragment = 4;
    const std::u16string wanted = key.toStdU16String();
    QHash<QString, double> scores;
    QStringList names = traceableNames(catalog);
    for (const QString &name : std::as_const(names)) {
        const QString candidate = traceKey(name);
        const double alike = rapidfuzz::fuzz::ratio(wanted, candidate.toStdU16String());
        scores.insert(
            name, key.size() >= shortestFragment && candidate.contains(key) ? leastPercentAlike + alike / 4 : alike);
    }
    names.removeIf([&](const QString &name) { return scores.value(name) < leastPercentAlike; });
    std::ranges::sort(names, {}, [&](const QString &name) { return std::pair(-scores.value(name), name); });
    return names.mid(0, most);
}

QList<FactChange> stepsOfName(const Facts &facts, const QString &key)
{
    QList<FactChange> steps;
    for (const Fact &fact : facts.all()) {
        if (!fact.name.endsWith(key, Qt::CaseInsensitive) || traceKey(fact.name) != key)
            continue;
        std::optional<FactState> before;
        for (const FactState &state : fact.states) {
            if (state.line != Line() && (!before || state.differsFrom(*before)))
                steps.append({fact, {fact.scope}, before, {state}});
            before = state;
        }
    }
    steps = joinAlike(steps);
    std::ranges::stable_sort(steps, {}, [](const FactChange &change) { return change.after().line; });
    return steps;
}

/// Oldest first, and without the copies that pre-releases have.
QList<Event> inOrderOfTime(const Catalog &catalog, QList<Event> events)
{
    std::ranges::stable_sort(events, {}, &Event::note);
    QSet<NoteIndex> seen;
    QSet<std::pair<QString, QString>> told;
    QList<Event> kept;
    for (const Event &event : std::as_const(events)) {
        const Note &note = catalog.note(event.note);
        const Version &version = catalog.versionOf(event.note);
        const std::pair change(version.finalVersion().text(),
                               note.pulls.isEmpty() ? note.text : QString::number(note.pulls.first()));
        if (!seen.contains(event.note) && !(version.isPrerelease() && told.contains(change)))
            kept.append(event);
        seen.insert(event.note);
        told.insert(change);
    }
    std::ranges::stable_sort(kept, std::greater<>(),
                             [&](const Event &event) { return catalog.note(event.note).release; });
    return kept;
}

/// Adds the steps, and the notes that tell of them without having the thing as a subject.
void addSteps(const Catalog &catalog, const QList<FactChange> &changes, Trace &trace)
{
    const auto everyNote = std::views::iota(0, NoteIndex(changes.isEmpty() ? 0 : catalog.changelog().notes.size()));
    const Mentions mentions(catalog, {everyNote.begin(), everyNote.end()});
    QList<NoteIndex> known;
    std::ranges::transform(std::as_const(trace.events), std::back_inserter(known), &Event::note);
    for (const FactChange &change : changes) {
        const FactState step = change.after();
        QList<NoteIndex> notes = mentions.of(change) + known;
        notes.removeIf([&](NoteIndex note) {
            const Line line = catalog.versionOf(note).line();
            return step.isBaseline() || line < step.earliest || line > step.line;
        });
        const auto note = noteTelling(catalog, change, step, notes);
        trace.steps.append({change, note});
        if (note)
            trace.events.append({*note, {subjectTypeOf(change.fact.type), change.fact.name}});
    }
}

} // namespace

Trace traceOf(const Catalog &catalog, const QString &name)
{
    // A histogram's series lead to the metric.
    static const Pattern series(uR"(_(?:bucket|sum|count)\z)"_s);
    const QString stem = series.removeFrom(name.trimmed());
    const QString key =
        traceKey(!catalog.facts().knows(name.trimmed()) && catalog.facts().knows(stem) ? stem : name.trimmed());
    if (key.isEmpty())
        return {name.trimmed()};
    const QByteArray folded = foldForSearch(key);
    const QList<FactChange> changes = stepsOfName(catalog.facts(), key);
    const Subject plain = changes.isEmpty()
        ? Subject{SubjectType::Identifier, name.trimmed()}
        : Subject{subjectTypeOf(changes.first().fact.type), changes.first().fact.name};
    Trace trace{plain.name};
    // Part of a longer name is more likely a typing error, which near names mend.
    const Pattern wholeWords = caseless(uR"((?<!\w)%1(?!\w))"_s.arg(Pattern::escape(key)));
    QList<Event> textMatches;
    for (NoteIndex note = 0; note < catalog.changelog().notes.size(); ++note) {
        if (!holds(catalog.searchText(note), folded))
            continue;
        const QList<Subject> &subjects = catalog.subjects(note);
        const auto subject =
            std::ranges::find_if(subjects, [&](const Subject &each) { return traceKey(each.name) == key; });
        if (subject != subjects.end())
            trace.events.append({note, *subject});
        else if (occursIn(catalog.note(note).text, wholeWords))
            textMatches.append({note, plain});
    }
    trace.byText = trace.events.isEmpty() && !textMatches.isEmpty();
    if (trace.byText)
        trace.events = textMatches;
    else if (!trace.events.isEmpty() && changes.isEmpty())
        trace.name = trace.events.constFirst().subject.name;
    addSteps(catalog, changes, trace);
    trace.events = inOrderOfTime(catalog, trace.events);
    if (trace.steps.isEmpty() && (trace.byText || trace.events.isEmpty()))
        trace.suggestions = namesNear(catalog, key);
    return trace;
}

QStringList traceableNames(const Catalog &catalog)
{
    const auto everyNote = std::views::iota(0, NoteIndex(catalog.changelog().notes.size()));
    constexpr qsizetype batch = 64;
    forEachInParallel(catalog.changelog().notes.size(), batch,
                      [&](qsizetype note) { catalog.subjects(NoteIndex(note)); });
    QSet<QString> names;
    for (const Fact &fact : catalog.facts().all())
        names.insert(fact.name);
    for (const NoteIndex note : everyNote) {
        for (const Subject &subject : catalog.subjects(note)) {
            if (subject.type != SubjectType::Identifier)
                names.insert(subject.name);
        }
    }
    names.remove(QString());
    QStringList sorted = names.values();
    std::ranges::sort(sorted, {}, [](const QString &name) { return std::pair(traceKey(name), name); });
    return sorted;
}

} // namespace relscope
