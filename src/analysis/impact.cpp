#include "analysis/impact.h"

#include "changelog/tr.h"

#include <rapidfuzz/fuzz.hpp>

#include <map>

namespace relscope {
namespace {

bool isGone(const Event &event)
{
    return event.subject.change <= SubjectChange::Renamed;
}

bool bringsBack(const Catalog &catalog, const Event &removal, const Event &later)
{
    static const QRegularExpression undoing =
        caseless(uR"(\b(?:revert|restor|re-?add|re-?introduc|added back|brought back))"_s);
    return catalog.note(later.note).release < catalog.note(removal.note).release && !isGone(later)
        && (later.subject.change == SubjectChange::Added || undoing.match(catalog.note(later.note).text).hasMatch());
}

Impact netOf(const Catalog &catalog, const QList<Event> &events)
{
    Impact impact{events.first(), events};
    for (const Event &event : events) {
        if (isGone(impact.net) && bringsBack(catalog, impact.net, event)) {
            impact.undone = std::exchange(impact.net, event);
        } else if (event.subject.change <= impact.net.subject.change
                   && (event.subject.change != SubjectChange::Promoted
                       || event.subject.stage >= impact.net.subject.stage)) {
            impact.net = event;
            if (isGone(event))
                impact.undone.reset();
        }
    }
    // The deprecation often names the successor that the removal does not.
    for (const Event &event : events) {
        if (impact.net.subject.replacement.isEmpty() && impact.net.subject.change <= SubjectChange::Deprecated)
            impact.net.subject.replacement = event.subject.replacement;
    }
    return impact;
}

QString traceKey(QStringView name)
{
    while (name.startsWith(u'-'))
        name = name.sliced(1);
    return name.toString().toLower();
}

QStringList namesNear(const Catalog &catalog, const QString &key)
{
    constexpr qsizetype most = 5;
    constexpr double threshold = 70;
    const std::u16string wanted = key.toStdU16String();
    QHash<QString, double> scores;
    for (NoteIndex note = 0; note < catalog.changelog().notes.size(); ++note) {
        for (const Subject &subject : catalog.subjects(note)) {
            if (subject.type == SubjectType::Identifier || scores.contains(subject.name))
                continue;
            const QString candidate = traceKey(subject.name);
            const double alike = rapidfuzz::fuzz::ratio(wanted, candidate.toStdU16String());
            scores.insert(subject.name, key.size() > 3 && candidate.contains(key) ? threshold + alike / 4 : alike);
        }
    }
    QStringList names = scores.keys();
    names.removeIf([&](const QString &name) { return scores.value(name) < threshold; });
    std::ranges::sort(names, {}, [&](const QString &name) { return std::pair(-scores.value(name), name); });
    return names.mid(0, most);
}

} // namespace

QList<NoteIndex> Impact::notes() const
{
    QList<NoteIndex> all{net.note};
    for (const Event &event : events | std::views::reverse)
        all.append(event.note);
    removeRepeats(all);
    return all;
}

QString Impact::label(const Catalog &catalog) const
{
    if (!undone)
        return subjectChangeLabel(net.subject.change, net.subject.stage);
    return Tr::tr("%1 in %2, back in %3")
        .arg(subjectChangeLabel(undone->subject.change), catalog.versionOf(undone->note).text(),
             catalog.versionOf(net.note).text());
}

QList<Impact> impactOf(const Comparison &comparison, bool withIdentifiers)
{
    const Catalog &catalog = *comparison.catalog;
    QList<NoteIndex> notes = comparison.notes(Standing::New, true);
    std::ranges::stable_sort(notes, std::greater<>(), [&](NoteIndex note) { return catalog.note(note).release; });
    std::map<std::tuple<SubjectType, QString, QString>, QList<Event>> bySubject;
    for (const NoteIndex note : std::as_const(notes)) {
        for (const Subject &subject : catalog.subjects(note)) {
            if (withIdentifiers || subject.type != SubjectType::Identifier)
                bySubject[{subject.type, subject.name, subject.program}].append({note, subject});
        }
    }
    QList<Impact> impacts;
    for (const auto &[key, events] : bySubject)
        impacts.append(netOf(catalog, events));
    std::ranges::stable_sort(impacts, {},
                             [](const Impact &impact) { return impact.undone.value_or(impact.net).subject.change; });
    return impacts;
}

qsizetype BreakingNotes::size() const
{
    qsizetype count = ranked.size();
    for (const QList<NoteIndex> &notes : routine)
        count += notes.size();
    return count;
}

BreakingNotes breakingNotes(const Comparison &comparison, const QList<NoteIndex> &fresh)
{
    const Catalog &catalog = *comparison.catalog;
    BreakingNotes found{{}, QList<QList<NoteIndex>>(comparison.hops.size())};
    for (const NoteIndex note : fresh) {
        if (!catalog.note(note).actionRequired() && catalog.breakage(note).mayBreak())
            (catalog.breakage(note).routine ? found.routine[comparison.hopOf(note)] : found.ranked).append(note);
    }
    std::ranges::stable_sort(found.ranked, std::greater<>(),
                             [&](NoteIndex note) { return catalog.breakage(note).rank; });
    return found;
}

Trace traceOf(const Catalog &catalog, const QString &name)
{
    const QString key = traceKey(name.trimmed());
    const QByteArray folded = foldForSearch(key);
    Trace trace{name.trimmed()};
    QSet<std::pair<QString, QString>> told;
    for (NoteIndex note = 0; note < catalog.changelog().notes.size() && !key.isEmpty(); ++note) {
        if (!catalog.searchText(note).contains(folded))
            continue;
        const QList<Subject> &subjects = catalog.subjects(note);
        const auto subject =
            std::ranges::find_if(subjects, [&](const Subject &each) { return traceKey(each.name) == key; });
        const Note &text = catalog.note(note);
        const std::pair change(catalog.versionOf(note).finalVersion().text(),
                               text.pulls.isEmpty() ? text.text : QString::number(text.pulls.first()));
        if (subject != subjects.end() && !(catalog.versionOf(note).isPrerelease() && told.contains(change))) {
            told.insert(change);
            trace.events.append({note, *subject});
        }
    }
    std::ranges::stable_sort(trace.events, std::greater<>(),
                             [&](const Event &event) { return catalog.note(event.note).release; });
    if (trace.events.isEmpty())
        trace.suggestions = namesNear(catalog, key);
    else
        trace.name = trace.events.last().subject.name;
    return trace;
}

} // namespace relscope
