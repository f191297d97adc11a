#include "extract/clauses.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

using Fate = SubjectChange;

/// For the patterns that have a group for each of these verbs, in this order.
Fate fateOfVerb(const Match &match)
{
    constexpr std::array fates{Fate::Removed, Fate::Renamed, Fate::Deprecated, Fate::Promoted, Fate::Added};
    return fates.at(size_t(match.lastCapturedIndex() - 1));
}

/// Words that can stand between a verb and its object without making the object something else's.
QString objectWords()
{
    return uR"((?: (?:support for|(?:gates?|flags?) for|APIs? (?:in|of) (?:the )?(?:API )?group|(?:that|the following) [^:§]{1,90}:|(?!(?:to|from|in)"
           uR"(|into|on|at|when|whenever|where|which|that|if|unless|with|without|of|for|by|via|using|use|behind)"
           uR"(|under|as|so|but|is|are|was|will|can|than|since|labels?|values?|shorthand)"
           uR"(|fields?)\b)[^\s§]+)){0,9}?\s*["'`(]?\z)"_s;
}

/// The same between a subject and its verb.
QString subjectWords()
{
    return uR"(\A["'`]?(?:,? (?:which|that|deprecated|formerly|introduced)\b[^,§]{1,90}(?:,| and)| and (?-i:[A-Z]\w+)| \([^()]*\))"
           uR"(|,? (?:(?:for|of|in|on|from)(?: the)? )?(?!(?:to|when|where|if|with|will|would|may|should|must)"
           uR"(|can|and|but|so|not|labels?|values?|fields?|set|use)\b)[^\s=]+){0,9}?,? )"_s;
}

std::optional<Fate> changeFromVerbBefore(const Clause &clause)
{
    static const Pattern verb =
        caseless(
            uR"((?:\A|[\s:\]'])(?<!the )(?<!will )(?<!to )(?<!not )(?<!must )(?<!should )(?<!please ))"
            uR"((?<!manually )(?<!either )(?<!by )(?<!by just )(?<!by simply )(?:(remov(?:e[sd]?|ing)|drop(?:s|ped)?|delete[sd]?)|(renam(?:e[sd]?|ing)))"
            uR"(|(deprecat(?:e[sd]?|ing))|(promot(?:e[sd]?|ing)|graduat(?:e[sd]?|ing))|(add(?:s|ed|ing)?)"
            uR"(|introduc(?:e[sd]?|ing)|(?:the |a )?new|(?:now )?(?:reports?|exposes?) the following)):?)"_s
            + objectWords())
            .cuedBy({"add"_L1, "remov"_L1, "new"_L1, "deprecat"_L1, "promot"_L1, "graduat"_L1, "introduc"_L1, "drop"_L1,
                     "delete"_L1, "renam"_L1, "the following"_L1});
    static const Pattern editsAFile = caseless(uR"(\A["'`]?(?: flag)? from (?:the )?(?:\S*/|\S+ file))"_s);
    const auto match = verb.match(clause.before);
    if (!match.hasMatch() || occursIn(clause.after, editsAFile))
        return std::nullopt;
    return fateOfVerb(match);
}

std::optional<Fate> changeFromVerbAfter(const Clause &clause)
{
    static const QString be =
        uR"((?:(?:is|are|was|were|has|have|been|got|gets|now|also|finally|completely|fully|officially|being)"
        uR"(|both|all) )+)"_s;
    static const std::array<std::pair<Pattern, Fate>, 6> verbs{{
        {caseless(subjectWords() + u"(?:"_s + be
                  + uR"((?:deprecated and (?:now )?)?(?:removed|dropped|deleted|no longer (?:served|available)"
                    uR"(|supported))|[^§,]*\b(?:and|enabled) )"_s
                  + be + u"removed)"_s),
         Fate::Removed},
        {caseless(subjectWords() + be + uR"((?:renamed|replaced (?:by|with)))"_s), Fate::Renamed},
        {caseless(subjectWords() + be + uR"((?:marked (?:as )?)?deprecated)"_s), Fate::Deprecated},
        {caseless(subjectWords() + u"(?:(?:"_s + be + uR"()?(?:graduat|promot)\w+|(?:)"_s + be
                  + uR"()?move[sd] to (?:beta|GA|stable)|)"_s + be
                  + uR"((?:in )?(?:beta|GA|stable|generally available|(?:always|unconditionally) enabled)"
                    uR"(|locked\b(?! to false))|)"_s
                  + be + uR"((?<=now )(?:enabled|on) by default))"_s),
         Fate::Promoted},
        {caseless(
             subjectWords()
             + uR"((?:will|would|is (?:scheduled|planned) (?:to|for)) (?:\w+ ){0,2}(?:remov|no longer be served))"_s),
         Fate::Deprecated},
        {caseless(subjectWords() + be + uR"((?:added|introduced)(?! back))"_s), Fate::Added},
    }};
    // Those patterns try many ways to skip the subject's words, which is wasted where none of their verbs follows.
    static const Pattern anyVerb = caseless(
        uR"( (?:remov|dropped|deleted|no longer|renamed|replaced|deprecated|graduat|promot|move|beta|GA|stable|generally|enabled|locked|on by|added|introduced))"_s);
    if (!occursIn(clause.after, anyVerb))
        return std::nullopt;
    // The verb that comes first is this clause's.
    std::optional<Fate> change;
    qsizetype nearest = std::numeric_limits<qsizetype>::max();
    for (const auto &[pattern, meaning] : verbs) {
        const auto match = pattern.match(clause.after);
        if (match.hasMatch() && match.capturedEnd() < nearest && change != Fate::Removed) {
            nearest = match.capturedEnd();
            change = meaning;
        }
    }
    return change;
}

} // namespace

bool isSuccessor(const Clause &clause)
{
    static const Pattern pointer =
        caseless(uR"(\b(?:use|using|favou?r of|replaced (?:it )?(?:by|with)|superseded by|(?:migrate|switch|move)"
                 uR"(|transition)\w*\b[^§]{0,50} to|renamed(?: it)? (?:to|as))"
                 uR"(|renam\w+ [^§]{0,30}§[^§]{0,20} to)(?: (?:the|new|a|flag|metric|instead|option))*\s*["'`]?\z)"_s)
            .cuedBy({"use"_L1, "using"_L1, "r of"_L1, "replaced"_L1, "superseded"_L1, " to"_L1, "renamed"_L1});
    return occursIn(clause.before, pointer);
}

Fate changeIn(const Clause &clause, SubjectType type)
{
    static const Pattern namesAValue = caseless(uR"(\A(?:=|["'`]? (?:\w+ )?set to\b))"_s);
    static const Pattern newName = caseless(uR"(renam|replaced (?:by|with))"_s);
    static const Pattern nowReports = caseless(uR"(\bnow (?:reports|exposes|emits)\b)"_s);
    static const Pattern anotherSubject =
        caseless(uR"(\b(?:for|of|when|if|with|to|from|using|behind|via) (?:the )?["'`]?\z)"_s);
    if (isSuccessor(clause))
        return occursIn(clause.before, newName) ? Fate::Added : Fate::Mentioned;

    static const Pattern condition = caseless(uR"(\b(?:once|until|when|if|after) [^,]{0,60}\z)"_s);
    static const Pattern onePlatform = caseless(uR"(\A\S? (?:\w+ )?(?:in|on|for) (?:Windows|Linux)\b)"_s);
    if (occursAtEndOf(clause.before, condition, 70) || occursIn(clause.after, onePlatform))
        return Fate::Mentioned;

    // Not "can no longer be set to false", nor "can no longer be used with".
    static const Pattern refused = caseless(
        uR"(\A["'`]?(?! (?:label|value|field)| in §)[^§=]{0,140}?\bcan no longer be (?:specified|set|passed|used))"
        uR"((?! (?:to|with|without|together|alongside|when|while|unless|if|for|as|on|at|more)\b))"_s);
    const bool isOfAnother = occursAtEndOf(clause.before, anotherSubject, 16);
    if (type != SubjectType::Identifier && !isOfAnother && mentions(clause.after, "no longer be"_L1)
        && occursIn(clause.after, refused))
        return Fate::Removed;

    const auto before = changeFromVerbBefore(clause);
    const auto after = isOfAnother && !clause.before.contains("eature"_L1) && !clause.before.endsWith("upport for "_L1)
        ? std::nullopt
        : changeFromVerbAfter(clause);
    // "The deprecated X was removed", but "added X, which will be removed again".
    const Fate change = after && (!before || *after == Fate::Removed || *after == Fate::Renamed)
        ? *after
        : before.value_or(Fate::Mentioned);
    if (type == SubjectType::Flag && change != Fate::Added && occursIn(clause.after, namesAValue))
        return Fate::Mentioned;
    if (change == Fate::Promoted && type == SubjectType::Flag && !after && !clause.after.contains(" to "_L1))
        return Fate::Mentioned;
    return change == Fate::Mentioned && type == SubjectType::Metric && occursIn(clause.before, nowReports) ? Fate::Added
                                                                                                           : change;
}

Fate changeFromLead(QStringView lead)
{
    static const Pattern verbs =
        caseless(uR"(\b(?:(?<!be )(?<!to )(remov(?:e[sd]?)|no longer served|dropped)|(renamed))"
                 uR"(|((?<!the )deprecate[sd]?|be removed)|(promoted|graduated)|(add(?:s|ed)?|introduce[sd]?|new)"
                 uR"(|now reports?))\b)"_s);
    Fate change = Fate::Mentioned;
    for (const auto &match : verbs.globalMatchView(lead))
        change = std::ranges::max(change, fateOfVerb(match), {}, gravityOf);
    // "Removed the limits for the following types" leaves the types.
    static const Pattern somethingOfThem =
        caseless(uR"(\A(?:\S+: )?\w+ (?!support\b|the following\b)\w.*\b(?:for|from|of|on) the following\b)"_s);
    return lead.contains("label"_L1)
            || (isGone(change) && occursIn(lead, somethingOfThem)
                && verbs.matchView(lead).capturedStart() < lead.indexOf(u"following"))
        ? Fate::Mentioned
        : change;
}

bool announcesList(const QString &before)
{
    static const Pattern announcement = caseless(uR"(\A[^§]*\b(?:are|were|been) (?:\w+ )?(?:removed|deprecated))"
                                                 uR"((?::| along with \w+| and [^:.]{0,70}:) +["'`]?\z)"_s);
    return (before.contains(u':') || mentions(before, "along with"_L1)) && occursIn(before, announcement);
}

Stage stageIn(QStringView sentence, Fate change)
{
    static const Pattern promotion =
        caseless(uR"(\b(?:(?<!from )(beta)|(GA|stable|generally available|general availability|(?:always)"
                 uR"(|unconditionally) enabled|locked))\b)"_s);
    static const Pattern alpha = caseless(uR"(\balpha\b)"_s);
    if (change != Fate::Added && change != Fate::Promoted)
        return Stage::Unstated;
    if (change == Fate::Added && occursIn(sentence, alpha))
        return Stage::Alpha;
    const auto match = promotion.matchView(sentence);
    if (!match.hasMatch() || (change == Fate::Added && !match.hasCaptured(1)))
        return Stage::Unstated;
    return match.hasCaptured(1) ? Stage::Beta : Stage::Ga;
}

} // namespace relscope
