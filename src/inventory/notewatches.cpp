#include "inventory/notewatches.h"

#include "base/pattern.h"
#include "extract/clauses.h"

namespace relscope {
namespace {

/// An API's group is written like a host, and is one only where the note speaks of a group.
bool isFileOrHost(const QString &name, const Note &note)
{
    static const Pattern file(
        uR"(\.(?:ya?ml|json|toml|md|go|sh|py|js|conf|txt|lua|tpl|crt|key|pem|[\dx]+)\z|\Av?\d|\A(?:github|gitlab)\.com/)"_s);
    static const Pattern host(uR"(\.(?:io|com|org|dev|net)\z)"_s);
    return occursIn(name, file) || (occursIn(name, host) && !mentions(note.text, "group"_L1));
}

/// "Use `--new` instead" does not break `--new`.
bool isRecommended(QStringView before)
{
    static const Pattern advice = caseless(
        uR"((?:(?<!you |who |that |which |longer |not )\buse|favou?r of|replaced (?:by|with)|renamed(?: \S+)? to|moved to|(?:switch|migrate) to|available (?:as|in|on)|=>|->|→)(?: the| a| new)* ?`?\z)"_s);
    return occursIn(before.right(40), advice);
}

/// What the sentence above a list says of a name that opens one of its items.
SubjectChange changeOfListed(QStringView before, const Note &note)
{
    static const Pattern listed(uR"((?m)^([^\n]{1,300}:) *\n(?:\s*[*-] [^\n]*\n)*\s*[*-] `?\z)"_s);
    if (before.size() <= 1)
        return note.context().endsWith(u':') ? changeFromLead(note.context()) : SubjectChange::Mentioned;
    constexpr qsizetype reach = 2000;
    const bool opensItem = before.right(3).contains(u"* ") || before.right(3).contains(u"- ");
    return opensItem ? changeFromLead(listed.matchView(before.right(reach)).capturedView(1)) : SubjectChange::Mentioned;
}

QList<Subject> namesIn(const Note &note)
{
    constexpr qsizetype reach = 30000;
    static const Pattern name(
        uR"((?s)```.*?(?:```|\z)(*SKIP)(*FAIL)|(?:https?://|\]\()[^\s)]++(*SKIP)(*FAIL))"
        // With a word for a value, the note is about that value.
        uR"(|(?<![\w-])(?<flag>--[a-zA-Z][\w.-]*+(?<![.-])|--[a-zA-Z][\w-]*+)(?:=(?!true|false|\d)[a-z]\S*+(*SKIP)(*FAIL))?)"
        uR"(|(?<![\w./-])(?:(?<api>(?:[a-z][a-z\d-]*+\.)++[a-z]++/v\d++(?:(?:alpha|beta)\d++)?+)(?![\w/]|\.\d))"
        uR"(|(?:[a-z][a-z\d-]*+\.){2,}+[a-z]++/[a-z][\w-]++(?![/:]|\.\w)))"
        uR"(|(?<=`)(?:\.(?:Values\.)?\K)?[A-Za-z][\w./-]{2,120}+(?=[`=:])|\b[a-z]{3,}+[A-Z][a-z][A-Za-z]*+(?![\w(]|\.\w))"_s);
    static const Pattern compound(uR"([A-Za-z\d][._/-][A-Za-z]|[a-z][A-Z])"_s);
    QList<Subject> subjects;
    const QString text = note.body().left(reach);
    for (const auto &match : name.globalMatch(text)) {
        const QStringView before = QStringView(text).first(match.capturedStart());
        Subject subject{SubjectType::Identifier, match.captured(), changeOfListed(before, note)};
        if (match.hasCaptured(u"flag")) {
            subject.type = SubjectType::Flag;
            subject.program = note.component;
        } else if (match.hasCaptured(u"api")) {
            subject.type = SubjectType::Api;
        } else if (isFileOrHost(subject.name, note)
                   || (!occursIn(subject.name, compound) && !isGoing(subject.change))) {
            continue;
        }
        if (!isRecommended(before) && subject.change != SubjectChange::Added)
            subjects.append(subject);
    }
    return subjects;
}

} // namespace

Effect effectOfNote(const Subject &subject, std::optional<bool> value)
{
    // A key or a label that is unknown is mostly ignored.
    if (isGone(subject.change))
        return subject.type == SubjectType::Metric || subject.type == SubjectType::Identifier ? Effect::Silent
                                                                                              : Effect::Fails;
    if (subject.lockedTo)
        return value == subject.lockedTo ? Effect::Later : Effect::Fails;
    return subject.change == SubjectChange::Deprecated ? Effect::Later : Effect::Changes;
}

QList<Watch> watchesOfRiskyNotes(const Comparison &comparison)
{
    const Catalog &catalog = *comparison.catalog;
    QList<Watch> watches;
    for (const NoteIndex index : comparison.notes(ChangeStatus::New)) {
        const Note &note = catalog.note(index);
        const bool isRisky = note.actionRequired() || catalog.breakage(index).mayBreak() || note.kind == Kind::Removal;
        if (!isRisky && note.kind != Kind::Deprecation)
            continue;
        // What the note introduces or recommends is not what breaks.
        QSet<QString> settled;
        for (const Subject &subject : catalog.subjects(index)) {
            settled.insert(subject.replacement);
            if (subject.change == SubjectChange::Added)
                settled.insert(subject.name);
        }
        for (Subject subject : namesIn(note)) {
            if (settled.contains(subject.name))
                continue;
            settled.insert(subject.name);
            if (!isGoing(subject.change))
                subject.change = isRisky ? SubjectChange::Mentioned : SubjectChange::Deprecated;
            watches.append({.subject = subject,
                            .effect = effectOfNote(subject, std::nullopt),
                            .release = note.release,
                            .note = index,
                            .doubt = Message(Code::NamedByRiskyNote)});
        }
    }
    std::ranges::stable_sort(watches, std::greater<>(), [](const Watch &watch) { return gravityOf(watch.effect); });
    return watches;
}

} // namespace relscope
