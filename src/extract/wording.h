#pragma once

#include <QList>
#include <QString>

namespace relscope {

/// A note's text, reduced to what matters when two notes are compared. The lists are sorted sets of hashes.
struct Wording {
    using Token = size_t;

    /// Equal for texts that differ only in case, punctuation and spacing.
    Token key = 0;
    /// "NONE", "N/A" or template text: it says nothing about the change.
    bool placeholder = false;
    /// Stems of the words that carry meaning.
    QList<Token> words;
    /// Names from code, such as FeatureGate, some_metric or --a-flag.
    QList<Token> identifiers;
    /// Without the release numbers in "a 1.30 regression", which differ between backports.
    QList<Token> numbers;
    /// One bit for each word of a pair of opposites (enable/disable, true/false, alpha/beta…).
    quint32 senses = 0;
    bool negated = false;
};

Wording wordingOf(QStringView text);
qsizetype sharedCount(const QList<Wording::Token> &a, const QList<Wording::Token> &b);

/// Whether two texts cannot describe one change, however alike: opposite verbs or defaults, other numbers or names.
bool contradict(const Wording &a, const Wording &b);

} // namespace relscope
