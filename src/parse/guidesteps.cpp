#include "parse/guidesteps.h"

#include "base/literals.h"
#include "base/text.h"

namespace relscope {
namespace {

QString guideNumber()
{
    return uR"((?<![\w.])(v\d+(?:\.(?:\d+|x))*+|\d+(?:\.(?:\d+|x))++|(?<=[a-z] )\d{1,3}(?= to |\z)))"_s;
}

/// The last number is the target, and one before it the start.
std::optional<GuideStep> stepOfMatch(const QRegularExpressionMatch &match)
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
    static const QString end = uR"(\+?(?: (?:or|and) (?:later|newer|above))?(?: ?[:(].*| - .*)?\z)"_s;
    static const std::array forms{
        caseless(uR"(\A(?:)"_s + verb + u' ' + name + uR"()?(?:from )"_s + name + uR"()?(?:[<>=]+ ?)?)"_s
                 + guideNumber() + uR"(\+? (?:to|->|→|=>) )"_s + name + uR"((?:[<>=]+ ?)?)"_s + guideNumber() + end),
        caseless(uR"(\A(?:(?:)"_s + verb + u' ' + name + uR"()?to|)"_s + verb
                 + uR"( for|(?:breaking )?changes (?:in|for)) )"_s + name + guideNumber() + end),
        caseless(uR"(\A)"_s + name + guideNumber() + uR"(:? (?:)"_s + verb + uR"(|breaking changes)\z)"_s),
        caseless(uR"(\A(?:version |release |)"_s + verb + uR"( )?(?=v?\d+\.))"_s + guideNumber() + end),
    };
    for (const QRegularExpression &form : forms) {
        if (const auto match = form.match(title); match.hasMatch())
            return stepOfMatch(match);
    }
    return std::nullopt;
}

std::optional<GuideStep> stepOfTitle(const QString &title)
{
    static const QRegularExpression target =
        caseless(uR"(\b(?:upgrad|migrat).*\bto (?:[a-z][\w-]* ){0,2}?)"_s + guideNumber() + uR"(\W*\z)"_s);
    static const QRegularExpression start =
        caseless(uR"(\A(?:upgrad|migrat)\w+ from (?:[a-z][\w-]* )?v?(\d{1,3})(?:\.x)?\W*\z)"_s);
    if (auto exact = stepOfHeading(title))
        return exact;
    if (const auto match = start.match(title); match.hasMatch())
        return GuideStep{guideVersion(match.captured(1)),
                         guideVersion(QString::number(match.capturedView(1).toInt() + 1)).value_or(Version())};
    return stepOfMatch(target.match(title));
}

std::optional<GuideStep> stepOfIntroduction(const QString &text)
{
    static const QString name = uR"((?:[a-z][\w-]* )?)"_s;
    static const QRegularExpression step = caseless(uR"(\b(?:upgrad|migrat)\w+ (?:\w+ ){0,3}from )"_s + name
                                                    + guideNumber() + u" to "_s + name + guideNumber());
    return stepOfMatch(step.match(text));
}

} // namespace relscope
