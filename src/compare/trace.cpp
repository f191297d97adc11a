#include "compare/trace.h"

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
    for (NoteIndex note = 0; note < catalog.changelog().notes.size(); ++note) {
        for (const Subject &subject : catalog.subjects(note)) {
            if (subject.type == SubjectType::Identifier || scores.contains(subject.name))
                continue;
            const QString candidate = traceKey(subject.name);
            const double alike = rapidfuzz::fuzz::ratio(wanted, candidate.toStdU16String());
            scores.insert(subject.name,
                          key.size() >= shortestFragment && candidate.contains(key) ? leastPercentAlike + alike / 4
                                                                                    : alike);
        }
    }
    QStringList names = scores.keys();
    names.removeIf([&](const QString &name) { return scores.value(name) < leastPercentAlike; });
    std::ranges::sort(names, {}, [&](const QString &name) { return std::pair(-scores.value(name), name); });
    return names.mid(0, most);
}

} // namespace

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
