#include "extract/wording.h"

#include "base/fnv.h"
#include "base/literals.h"
#include "base/text.h"

#include <QHash>

#include <bit>

namespace relscope {
namespace {

using std::string_view_literals::operator""sv;

Wording::Token tokenOf(QStringView word)
{
    quint64 hash = fnvStart;
    for (const QChar c : word)
        hash = fnvContinued(hash, c.unicode());
    return Wording::Token(hash);
}

QStringView stemOf(QStringView word)
{
    for (const std::u16string_view ending :
         {u"ability"sv, u"able"sv, u"ing"sv, u"ion"sv, u"ed"sv, u"es"sv, u"ly"sv, u"s"sv, u"e"sv}) {
        if (word.back().unicode() == ending.back() && word.size() >= std::ssize(ending) + 3
            && std::u16string_view(word).ends_with(ending))
            return word.chopped(std::ssize(ending));
    }
    return word;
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

/// What is known of a word in general.
struct WordTraits {
    quint32 sense = 0;
    bool isFiller = false;
    /// A text of only such words says nothing.
    bool isEmpty = false;
    bool negates = false;
};

WordTraits traitsOf(Wording::Token word)
{
    static const QHash<Wording::Token, WordTraits> known = [] {
        QHash<Wording::Token, WordTraits> all;
        const auto set = [&all](auto WordTraits::*trait, auto value, QStringView words) {
            for (const QStringView each : qTokenize(words, u' '))
                all[tokenOf(each)].*trait = value;
        };
        for (qsizetype group = 0; group < oppositeGroups().size(); ++group) {
            for (qsizetype sense = 0; sense < oppositeGroups()[group].size(); ++sense)
                set(&WordTraits::sense, 1U << (group * sensesPerGroup + sense), oppositeGroups()[group][sense]);
        }
        set(&WordTraits::sense, revertSense, u"revert reverts reverted");
        set(&WordTraits::isFiller, true,
            u"a an the of to in on at by for from with and or as is are was were be been being it its this that these "
            u"those which where when while if can could would will may might now also has have had do does did so "
            u"than then there fix fixes fixed fixing bug bugs bugfix issue issues regression resolve resolves "
            u"resolved cause causes caused causing introduced since s t");
        set(&WordTraits::isEmpty, true,
            u"none n a na no nil null yes tbd todo action required release note notes not applicable needed change "
            u"changes user facing");
        set(&WordTraits::negates, true, u"not no never cannot t");
        return all;
    }();
    return known.value(word);
}

quint32 groupMask(qsizetype group)
{
    return ((1U << sensesPerGroup) - 1) << (group * sensesPerGroup);
}

/// Only the first word of each group counts: "may be enabled; it is disabled now" is about enabling.
void addSense(Wording &wording, quint32 sense)
{
    if (sense == revertSense
        || (sense != 0 && (wording.senses & groupMask(std::countr_zero(sense) / sensesPerGroup)) == 0))
        wording.senses |= sense;
}

/// QString::toLower() looks each character up, which took a third of the time.
QString lowerCased(QStringView text)
{
    QString lowered(text.size(), Qt::Uninitialized);
    char16_t allBits = 0;
    std::ranges::transform(text, lowered.data(), [&allBits](QChar c) {
        allBits |= c.unicode();
        return c >= u'A' && c <= u'Z' ? QChar(c.unicode() | 0x20) : c;
    });
    return allBits < 0x80 ? lowered : text.toString().toLower();
}

/// Words, with "1.2.3" and "some_metric" kept whole.
std::vector<QStringView> splitWords(QStringView text)
{
    const auto goesOn = [text](qsizetype i) {
        const QChar c = text[i];
        return (c >= u'a' && c <= u'z') || c.isLetterOrNumber()
            || (i + 1 < text.size()
                && ((c == u'.' && text[i - 1].isDigit() && text[i + 1].isDigit())
                    || (c == u'_' && text[i + 1].isLetterOrNumber())));
    };
    std::vector<QStringView> words;
    words.reserve(size_t(text.size()) / 4);
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
        end = start;
        if (!text[start].isLetterOrNumber())
            continue;
        for (++end; end < text.size() && goesOn(end);)
            ++end;
        words.push_back(text.sliced(start, end - start));
    }
    return words;
}

bool looksLikeCode(QStringView word)
{
    for (qsizetype i = 1; i < word.size(); ++i) {
        if (word[i] >= u'a' && word[i] <= u'z')
            continue;
        if (word[i] == u'_' || (word[i].isUpper() && word[i - 1].isLower()))
            return true;
    }
    return false;
}

void addFlags(QStringView text, QList<Wording::Token> &identifiers)
{
    for (qsizetype start = holds(text, "--"_L1) ? text.indexOf(u"--") : -1; start >= 0;) {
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
    if (tokens.isEmpty())
        return;
    sortWithoutRepeats(tokens);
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
    Wording wording;
    const QString folded = lowerCased(text);
    const std::vector<QStringView> words = splitWords(folded);
    const bool sameOffsets = folded.size() == text.size();
    const bool namesRegression = holds(folded, "regress"_L1);
    wording.words.reserve(std::ssize(words));
    wording.placeholder = true;
    for (QStringView word : words) {
        const Wording::Token token = tokenOf(word);
        const WordTraits traits = traitsOf(token);
        wording.key = std::rotl(Wording::Token(fnvContinued(wording.key, token)), 29);
        wording.placeholder = wording.placeholder && traits.isEmpty;
        addSense(wording, traits.sense);
        wording.negated = wording.negated || traits.negates;
        if (sameOffsets && looksLikeCode(text.sliced(word.data() - folded.constData(), word.size())))
            wording.identifiers.append(token);

        if (word.size() > 1 && word.front() == u'v' && word[1].isDigit())
            word = word.sliced(1);
        if (word.front().isDigit()) {
            if (!(namesRegression && word.contains(u'.')))
                wording.numbers.append(tokenOf(word));
        } else if (!traits.isFiller) {
            wording.words.append(tokenOf(stemOf(word)));
        }
    }
    static const Pattern byDefault(
        uR"(\b(?|(on|off|enabled|disabled|true|false) by default|defaults? (?:to|is) (true|false|on|off))\b)"_s);
    const QString state = mentions(folded, "default"_L1) ? byDefault.match(folded).captured(1) : QString();
    const bool isOn = state == "on"_L1 || state == "enabled"_L1 || state == "true"_L1;
    if (!state.isEmpty())
        addSense(wording, traitsOf(tokenOf(isOn ? u"default-on" : u"default-off")).sense);
    wording.placeholder =
        wording.placeholder || holds(folded, "additional documentation e.g."_L1) || holds(folded, "release-note"_L1);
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
