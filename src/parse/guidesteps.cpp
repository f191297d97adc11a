#include "parse/guidesteps.h"

#include "base/literals.h"
#include "base/text.h"

namespace relscope {
namespace {

QString guideNumber()
{
    return uR"((?<![\w.])(v\d+(?:\.(?:\d+|x))*+|\d+(?:\.(?:\d+|x))++|(?<=[a-z] )\d{1,3}(?= to | upgrade| migration|\z)))"_s;
}

/// The last number is the target, and one before it the start.
std::optional<GuideStep> stepOfMatch(const Match &match)
{
    const auto to = guideVersion(match.captured(std::max(match.lastCapturedIndex(), 1)));
    const auto from = match.lastCapturedIndex() > 1 ? guideVersion(match.captured(1)) : std::nullopt;
    return to ? std::optional(GuideStep{from, *to}) : std::nullopt;
}

} // namespace

std::optional<GuideStep> stepOfHeading(const QString &title)
{
    static const QString verb =
        uR"((?:upgrad(?:e|es|ing)|updating|migrat(?:e|ing|ion))(?: (?:guide|notes?|steps|instructions))?:?)"_s;
    static const QString name = uR"((?:(?!from |to )[a-z][\w-]* ){0,2}?)"_s;
    static const QString atLeast = uR"((?:[<>=]+ ?)?)"_s;
    static const QString end = uR"(\+?(?: (?:or|and) (?:later|newer|above))?(?: ?[:(].*| - .*)?\z)"_s;
    static const QString from = uR"(\A(?:)"_s + verb + u' ' + name + uR"()?from )"_s + name;
    static const std::array forms{
        caseless(uR"(\A(?:)"_s + verb + u' ' + name + uR"()?(?:from )"_s + name + u")?"_s + atLeast + guideNumber()
                 + uR"(\+? (?:to|->|→|=>) )"_s + name + atLeast + guideNumber() + end),
        caseless(uR"(\A(?:(?:)"_s + verb + u' ' + name + uR"()?to|)"_s + verb
                 + uR"( for|(?:breaking )?changes (?:in|for)) )"_s + name + atLeast + guideNumber() + end),
        caseless(uR"(\A)"_s + name + guideNumber() + uR"(:? (?:)"_s + verb + uR"(|breaking changes)\z)"_s),
        caseless(uR"(\A(?:version |release |(?:)"_s + verb + uR"( )?(?=v?\d+\.|v\d+\z)))"_s + guideNumber() + end),
        caseless(from + uR"((?:< ?|before |(?:older|earlier) than ))"_s + guideNumber() + end),
    };
    static const Pattern onlyStart =
        caseless(from + uR"((?:<= ?)?)"_s + guideNumber() + uR"((?: (?:or|and) (?:earlier|older|below))?\W*\z)"_s);
    for (const Pattern &form : forms) {
        if (const auto match = form.match(title); match.hasMatch())
            return stepOfMatch(match);
    }
    const QString written = onlyStart.match(title).captured(1);
    const auto start = guideVersion(written);
    if (!start)
        return std::nullopt;
    const bool isWholeMajor = !QString(written).remove(".x"_L1).contains(u'.');
    const Line line = start->line();
    const Line next = isWholeMajor ? Line{line.majorNumber + 1} : Line{line.majorNumber, line.minorNumber + 1};
    return GuideStep{start, guideVersion(next.text()).value_or(*start), !isWholeMajor};
}

bool isStepOfOwnBranch(const QString &title)
{
    static const Pattern variable =
        caseless(uR"(v?(?:\||\{\{ ?\.?)(?:current[ _-]?)?(?:release|version)(?:\|| ?\}\}))"_s);
    return occursIn(title, variable) && stepOfHeading(variable.replaceIn(title, u"1.0"_s));
}

Version versionOfOwnBranch(const QString &fileName)
{
    static const Pattern branch(uR"(\A[^:\d]{0,40}(\d{1,4}\.\d{1,4})[^:\d]{0,12}:)"_s);
    return guideVersion(branch.match(fileName).captured(1)).value_or(Version::named(u"Current"_s));
}

std::optional<GuideStep> stepOfTitle(const QString &title)
{
    static const Pattern target =
        caseless(uR"(\b(?:upgrad|migrat).*\bto (?:[a-z][\w-]* ){0,2}?)"_s + guideNumber() + uR"(\W*\z)"_s);
    static const Pattern named = caseless(guideNumber() + uR"( (?:upgrade|migration) (?:guide|notes)\z)"_s);
    if (auto exact = stepOfHeading(title))
        return exact;
    return stepOfMatch((occursIn(title, named) ? named : target).match(title));
}

std::optional<GuideStep> stepOfIntroduction(const QString &text)
{
    static const QString name = uR"((?:[a-z][\w-]* )?)"_s;
    static const Pattern step = caseless(uR"(\b(?:upgrad|migrat)\w+ (?:\w+ ){0,3}from )"_s + name + guideNumber()
                                         + u" to "_s + name + guideNumber());
    // A smaller step in a sentence is only an example of how to upgrade.
    auto found = stepOfMatch(step.match(text));
    return found && found->to.opensLine() && found->to.line().minorNumber == 0 ? found : std::nullopt;
}

} // namespace relscope
