#include "extract/locks.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "extract/sentences.h"

namespace relscope {
namespace {

struct Lock {
    bool value = true;
    /// For "A and B (locked to false)": what stands before the brackets.
    std::optional<QStringView> onlyAfter;
};

std::optional<Lock> lockIn(QStringView sentence)
{
    static const Pattern lock = caseless(
        uR"((?<!will be )(?<!to be )(?<!not )(?<!no longer )\block(?:ed|s)\b.{0,80}?\bto (?:(?:always|be) )*\W?)"
        uR"((?:_?(?:true|enabled|on|(?:the |its )?default)|_?(false|disabled|off))(?![a-z]))"
        uR"(|\bcan(?:not| no longer) be (?:disabled|turned off|set to \W?false|(enabled|turned on|set to \W?true)) ?(?:any ?more|\W|\z))"_s);
    const auto match = lock.matchView(sentence);
    if (!match.hasMatch())
        return std::nullopt;
    const QStringView before = sentence.first(match.capturedStart());
    return Lock{match.lastCapturedIndex() == 0,
                before.endsWith(u'(') ? std::optional(before.chopped(1).trimmed()) : std::nullopt};
}

} // namespace

void markLockedGates(const QString &text, QList<Subject> &subjects)
{
    QList<Subject *> gates;
    for (Subject &subject : subjects) {
        if (subject.type == SubjectType::FeatureGate && !isGone(subject.change))
            gates.append(&subject);
    }
    for (const TextRange &range : gates.isEmpty() ? QList<TextRange>() : sentencesOf(text)) {
        const QStringView sentence = QStringView(text).sliced(range.start, range.length);
        const auto lock = lockIn(sentence);
        if (!lock)
            continue;
        for (Subject *gate : std::as_const(gates)) {
            // "It is now locked" goes back to the note's one gate.
            if (lock->onlyAfter ? !lock->onlyAfter->endsWith(gate->name)
                                : !sentence.contains(gate->name) && gates.size() > 1)
                continue;
            gate->lockedTo = lock->value;
            if (gate->change == SubjectChange::Mentioned)
                gate->change = lock->value ? SubjectChange::Promoted : SubjectChange::Deprecated;
        }
    }
}

} // namespace relscope
