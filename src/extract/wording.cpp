#include "extract/wording.h"

#include "base/literals.h"
#include "base/text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <bit>

namespace relscope {
namespace {

Wording::Token tokenOf(QStringView word)
{
    return qHash(word, 0);
}

QStringView stemOf(QStringView word)
{
    for (const QLatin1StringView ending :
         {"ability"_L1, "able"_L1, "ing"_L1, "ion"_L1, "ed"_L1, "es"_L1, "ly"_L1, "s"_L1, "e"_L1}) {
        if (word.size() >= ending.size() + 3 && word.endsWith(ending))
            return word.chopped(ending.size());
    }
    return word;
}

QSet<Wording::Token> tokensOf(const QString &words)
{
    QSet<Wording::Token> tokens;
    for (const QStringView word : qTokenize(words, u' '))
        tokens.insert(tokenOf(word));
    return tokens;
}

/// Each string holds the words of one sense, and the senses of a group are opposites.
const QList<QStringList> &oppositeGroups()
{
    static const QList<QStringList> groups{
        {u"alpha"_s, u"beta"_s, u"ga stable"_s},
        {u"add adds added introduce introduces introduced"_s, u"remove removes removed drop drops dropped"_s,
         u"deprecate deprecates deprecated"_s},
        {u"enable enables enabled true"_s, u"disable disables disabled false off"_s},
        {u"increase increases increased raise raised"_s,
         u"decrease decreases decreased reduce reduces reduced lower lowered"_s},
        {u"allow allows allowed accept accepts"_s,
         u"deny denies forbid forbids forbidden reject rejects disallow disallows"_s},
        {u"linux"_s, u"windows"_s},
        {u"default-on"_s, u"default-off"_s},
        {u"upgrade upgraded"_s, u"downgrade downgraded"_s},
    };
    return groups;
}

constexpr int sensesPerGroup = 3;
constexpr quint32 revertSense = 1U << 31;

quint32 senseOf(Wording::Token word)
{
    static const QHash<Wording::Token, quint32> senses = [] {
        QHash<Wording::Token, quint32> map;
        for (qsizetype group = 0; group < oppositeGroups().size(); ++group) {
            for (qsizetype sense = 0; sense < oppositeGroups()[group].size(); ++sense) {
                for (const Wording::Token token : tokensOf(oppositeGroups()[group][sense]))
                    map.insert(token, 1U << (group * sensesPerGroup + sense));
            }
        }
        for (const Wording::Token token : tokensOf(u"revert reverts reverted"_s))
            map.insert(token, revertSense);
        return map;
    }();
    return senses.value(word);
}

quint32 groupMask(qsizetype group)
{
    return ((1U << sensesPerGroup) - 1) << (group * sensesPerGroup);
}

/// Only the first word of each group counts: "may be enabled; it is disabled now" is about enabling.
void addSense(Wording &wording, Wording::Token word)
{
    const quint32 sense = senseOf(word);
    if (sense == revertSense
        || (sense != 0 && (wording.senses & groupMask(std::countr_zero(sense) / sensesPerGroup)) == 0))
        wording.senses |= sense;
}

/// Words, with "1.2.3" and "some_metric" kept whole.
QList<QStringView> splitWords(QStringView text)
{
    QList<QStringView> words;
    words.reserve(text.size() / 4);
    qsizetype start = -1;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const QChar c = i < text.size() ? text[i] : QChar();
        const bool joins = start >= 0 && i + 1 < text.size()
            && ((c == u'.' && text[i - 1].isDigit() && text[i + 1].isDigit())
                || (c == u'_' && text[i + 1].isLetterOrNumber()));
        if (c.isLetterOrNumber() || joins) {
            start = start < 0 ? i : start;
        } else if (start >= 0) {
            words.append(text.sliced(start, i - start));
            start = -1;
        }
    }
    return words;
}

bool looksLikeCode(QStringView word)
{
    for (qsizetype i = 1; i < word.size(); ++i) {
        if (word[i] == u'_' || (word[i].isUpper() && word[i - 1].isLower()))
            return true;
    }
    return false;
}

void addFlags(QStringView text, QList<Wording::Token> &identifiers)
{
    for (qsizetype start = text.indexOf(u"--"); start >= 0;) {
        qsizetype end = start + 2;
        while (end < text.size() && (text[end].isLetterOrNumber() || text[end] == u'-'))
            ++end;
        if (end > start + 2)
            identifiers.append(tokenOf(text.sliced(start, end - start)));
        start = text.indexOf(u"--", end);
    }
}

void makeSet(QList<Wording::Token> &tokens)
{
    std::ranges::sort(tokens);
    tokens.erase(std::unique(tokens.begin(), tokens.end()), tokens.end());
    tokens.squeeze();
}

bool eachHasItsOwn(const QList<Wording::Token> &a, const QList<Wording::Token> &b)
{
    const qsizetype shared = sharedCount(a, b);
    return shared < a.size() && shared < b.size();
}

} // namespace

Wording wordingOf(QStringView text)
{
    static const QSet<Wording::Token> fillers = tokensOf(
        u"a an the of to in on at by for from with and or as is are was were be been being it its this that these "
        u"those "
        u"which where when while if can could would will may might now also has have had do does did so than then "
        u"there "
        u"fix fixes fixed fixing bug bugs bugfix issue issues regression resolve resolves resolved cause causes caused "
        u"causing introduced since s t"_s);
    static const QSet<Wording::Token> empties = tokensOf(
        u"none n a na no nil null yes tbd todo action required release note notes not applicable needed change changes user facing"_s);
    static const QSet<Wording::Token> negations = tokensOf(u"not no never cannot t"_s);

    Wording wording;
    const QString folded = text.toString().toLower();
    const QList<QStringView> words = splitWords(folded);
    const bool sameOffsets = folded.size() == text.size();
    const bool namesRegression = folded.contains("regress"_L1);
    wording.words.reserve(words.size());
    wording.placeholder = true;
    for (QStringView word : words) {
        const Wording::Token token = tokenOf(word);
        wording.key = qHashMulti(0, wording.key, token);
        wording.placeholder = wording.placeholder && empties.contains(token);
        addSense(wording, token);
        wording.negated = wording.negated || negations.contains(token);
        if (sameOffsets && looksLikeCode(text.sliced(word.data() - folded.constData(), word.size())))
            wording.identifiers.append(token);

        if (word.size() > 1 && word.front() == u'v' && word[1].isDigit())
            word = word.sliced(1);
        if (word.front().isDigit()) {
            if (!(namesRegression && word.contains(u'.')))
                wording.numbers.append(tokenOf(word));
        } else if (!fillers.contains(token)) {
            wording.words.append(tokenOf(stemOf(word)));
        }
    }
    static const QRegularExpression byDefault(
        uR"(\b(?|(on|off|enabled|disabled|true|false) by default|defaults? (?:to|is) (true|false|on|off))\b)"_s);
    const QString state = mentions(folded, "default"_L1) ? byDefault.match(folded).captured(1) : QString();
    if (!state.isEmpty())
        addSense(
            wording,
            tokenOf(state == "on"_L1 || state == "enabled"_L1 || state == "true"_L1 ? u"default-on" : u"default-off"));
    wording.placeholder = wording.placeholder || folded.contains("additional documentation e.g."_L1)
        || folded.contains("release-note"_L1);
    addFlags(folded, wording.identifiers);
    makeSet(wording.words);
    makeSet(wording.identifiers);
    makeSet(wording.numbers);
    return wording;
}

qsizetype sharedCount(const QList<Wording::Token> &a, const QList<Wording::Token> &b)
{
    qsizetype count = 0;
    for (auto x = a.begin(), y = b.begin(); x != a.end() && y != b.end();) {
        const Wording::Token left = *x;
        const Wording::Token right = *y;
        count += left == right ? 1 : 0;
        x += left <= right ? 1 : 0;
        y += right <= left ? 1 : 0;
    }
    return count;
}

bool contradict(const Wording &a, const Wording &b)
{
    for (qsizetype group = 0; group < oppositeGroups().size(); ++group) {
        const quint32 mask = groupMask(group);
        if ((a.senses & mask) != 0 && (b.senses & mask) != 0 && (a.senses & mask) != (b.senses & mask))
            return true;
    }
    // A "not" that is nearly all that differs turns the meaning round; in a longer rewrite it need not.
    constexpr qsizetype mostWordsBesideANegation = 2;
    const bool onlyNegation = a.negated != b.negated
        && a.words.size() + b.words.size() - 2 * sharedCount(a.words, b.words) <= mostWordsBesideANegation;
    return onlyNegation || ((a.senses ^ b.senses) & revertSense) != 0 || eachHasItsOwn(a.numbers, b.numbers)
        || eachHasItsOwn(a.identifiers, b.identifiers);
}

} // namespace relscope
