#include "inventory/notewatches.h"

namespace relscope {
namespace {

bool isFileOrHost(const QString &name)
{
    static const QRegularExpression ending(
        uR"(\.(?:ya?ml|json|toml|md|go|sh|py|js|conf|txt|lua|tpl|crt|key|pem|io|com|org|dev|net|[\dx]+)\z|\Av?\d|\A(?:github|gitlab)\.com/)"_s);
    return ending.match(name).hasMatch();
}

/// A key or a word of code that is more than a plain word.
std::optional<Subject> subjectOfCode(QString code)
{
    static const QRegularExpression name(uR"(\A\.?(?:Values\.)?([A-Za-z][\w./-]{2,120}+)(?:\z|[=:]))"_s);
    static const QRegularExpression compound(uR"([a-z\d][._/-][A-Za-z]|\A[a-z]+[A-Z])"_s);
    code = name.match(code).captured(1);
    if (!compound.match(code).hasMatch() || isFileOrHost(code))
        return std::nullopt;
    return Subject{SubjectType::Identifier, code};
}

QList<Subject> namesIn(const Note &note)
{
    constexpr qsizetype reach = 30000;
    static const QRegularExpression name(
        uR"((?s)```.*?(?:```|\z)(*SKIP)(*FAIL)|(?:https?://|\]\()[^\s)]++(*SKIP)(*FAIL)|(?<![\w-])(?<flag>--[a-zA-Z][\w.-]*\w))"
        uR"(|(?<![\w./-])(?:(?<api>(?:[a-z][a-z\d-]*+\.)++[a-z]++/v\d++(?:(?:alpha|beta)\d++)?+)(?![\w/]|\.\d))"
        uR"(|(?<key>(?:[a-z][a-z\d-]*+\.){2,}+[a-z]++/[a-z][\w-]++)(?![/:]|\.\w))|(?<=`)[.A-Za-z][\w./-]{2,160}+(?=[`=:]))"_s);
    QList<Subject> subjects;
    const QString text = note.body().left(reach);
    for (const auto &match : name.globalMatch(text)) {
        if (match.hasCaptured(u"flag"))
            subjects.append({.type = SubjectType::Flag, .name = match.captured(), .program = note.component});
        else if (match.hasCaptured(u"api"))
            subjects.append({SubjectType::Api, match.captured()});
        else if (const auto subject = subjectOfCode(match.captured()))
            subjects.append(*subject);
    }
    return subjects;
}

} // namespace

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
            subject.change = isRisky ? SubjectChange::Mentioned : SubjectChange::Deprecated;
            watches.append({.subject = subject,
                            .effect = isRisky ? Effect::Changes : Effect::Later,
                            .release = note.release,
                            .note = index,
                            .doubt = Message(Code::NamedByRiskyNote)});
        }
    }
    return watches;
}

} // namespace relscope
