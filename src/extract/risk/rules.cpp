#include "extract/risk/rules.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

BreakRule rule(const char *name, std::optional<BreakWay> way, const QByteArray &cues, const QString &pattern,
               const QString &unless = {})
{
    return {name, way, cues.split(' '), caseless(pattern),
            unless.isEmpty() ? std::nullopt : std::optional(caseless(unless))};
}

BreakRule turningOn(BreakRule rule)
{
    rule.turnsOn = true;
    return rule;
}

} // namespace

QString breakWayId(BreakWay way)
{
    constexpr std::array ids{"removal"_L1, "default"_L1,     "validation"_L1, "rename"_L1,
                             "minimum"_L1, "instruction"_L1, "behaviour"_L1};
    return ids.at(size_t(way));
}

const QList<BreakRule> &breakRules()
{
    using enum BreakWay;
    static const QString opening = uR"((?:\A|: +|\] |\A[\w-]+ |, and | and )['"]?(?:\w+ly )?)"_s;
    static const QString be = uR"(\b(?:is|are|was|were|been|got|now) (?:(?:now|also|\w+ly) )*)"_s;
    static const QList<BreakRule> rules{
        rule(
            "removes", Removal, "remov drop delet",
            opening + uR"((remov(?:e[sd]?|ing)|drop(?:s|ped|ping)?|delete[sd]?) )"_s,
            uR"((?:remov|drop|delet)\w* (?:\S+ ){0,4}?(?:redundant|duplicated?|unnecessary|spurious|incorrect)"
            uR"(|misleading|inaccurate|notes?|statements?|disclaimers?|extra|stale|dead|warnings?|logs?|messages?(?! label)|dependenc\w+|restrictions?|limitations?)"
            uR"(|requirements?|need|typos?|tests?|e2e|references?|usages?|locks?|checks?)\b|\b(?:will|would|to|if)"
            uR"(|when|can|should) .*\b(?:remove|drop) )"_s),
        rule("is-removed", Removal, "remov drop", be + uR"((?:deprecated and )?(removed|dropped)\b)"_s,
             uR"(\b(?:when|if|after|once|until|before|whether|since|because)\b[^,]*\b(?:is|are|was|were)"
             uR"(|been) (?:removed|dropped)|\b(?:warnings?|logs?|messages?|dependency|restriction)"
             uR"(|limitation)\b.{0,30}(?:removed|dropped))"_s),
        rule(
            "no-longer-offered", Removal, "longer unsupported support",
            uR"(\b(no longer (?:be )?(?:support|serve|functional|ha[sv]e? support|availab|allow|accept|permit|work|recogni[sz]|hono)"
            uR"(|valid|expos|publish|provid|built|ship|includ)\w*|(?:now|is|are) (?:not |un)supported|(?:end|drop)"
            uR"(|discontinu)\w* support))"_s,
            uR"(\bwill no longer\b.*\b(?:in|starting|after|from) (?:a |the )?(?:v?\d|future|next)|downgrad)"_s),
        rule("no-longer-does", Behaviour, "longer stop", uR"(\b(no longer \w+|stop(?:s|ped)? \w+ing)\b)"_s,
             uR"(no longer (?:be )?(?:panic|crash|fail|leak|hang|block|log|requir|need|necessar|caus|trigger|wait)"
             uR"(|rais|throw|print|warn|experimental|incorrect|result|attempt|tr[yi])|will no longer be (?:served)"
             uR"(|supported) in)"_s),
        rule("only-supports", Minimum, "only",
             uR"(\b((?:now |will )only (?:be )?(?:support|accept|allow|work|serve|contain|expos)\w*|now (?:support)"
             uR"(|accept|allow|expose)s? only)\b)"_s),
        rule("turned-off", NewDefault, "default",
             uR"(\b((?:disabled|turned off|off) by default|disabled?s? .{0,60}by default))"_s,
             uR"(\b(?:add|new|introduc|alpha)\w*\b.*by default|beta.{0,40}by default)"_s),
        turningOn(rule("turned-on", NewDefault, "default",
                       uR"(\b((?:enabled|turned on|on) by default|enabled?s? .{0,60}by default))"_s)),
        rule("new-default", NewDefault, "default",
             uR"(\b(default (?:\S+ ){0,7}?(?:changed|increased|decreased|reduced|raised|lowered|switched)\b)"
             uR"(|(?:chang|increas|decreas|reduc|rais|lower|switch|updat)\w+ (?:the )?default|now defaults? to)"
             uR"(|new default|default (?:value )?is now|now (?:\w+ ){1,6}by default))"_s,
             uR"(default go\b|\bwill\b|(?:en|dis)abled by default)"_s),
        rule("renames", Rename, "renam", uR"((?<!be )\b(renam(?:e[sd]?|ing))\b)"_s),
        rule("replaces", Rename, "replac changed updated moved",
             uR"(\b(?:labels?|annotations?|metrics?|flags?|fields?|options?)\b.{0,80}?\b((?:been|is|are|was)"
             uR"(|were) (?:now )?(?:updated|changed|moved) (?:to|from)|replaced?d?) \S+)"_s,
             uR"(\bwill\b)"_s),
        rule("rejects", Validation, "disallow forbid reject den refus prohibit allowed",
             uR"(\b(disallow\w*|forbids?|(?:now|explicitly|were|are|is|will be|will) (?:\w+ )?(?:reject|den[iy])"
             uR"(|refus|prohibit|forbid)\w*|(?:were|are|is) not allowed)\b)"_s,
             uR"(\bin (?:a|the) future\b|\b(?:metric|incorrectly)\b)"_s),
        rule("now-fails", Validation, "error fail exit",
             uR"(\b((?:now|will) (?:now )?(?:(?:result in|cause|return|throw|raise|produce|be)"
             uR"(|exit with)s? (?:an? )?(?:\w+ )?errors?|fails?|errors?|exits?))\b)"_s,
             uR"(\bin (?:a|the) future\b)"_s),
        rule(
            "validates", Validation, "validat strict tighten enforce restrict reject verifie checked",
            uR"((?:\b(validated strictly|strict(?:ly|er)? (?:deseriali[sz]|validat|decod)\w+)"
            uR"(|(?:now|are|were|is) (?:validate[sd]|enforce[sd]|verifie[sd]|checked)|tighten\w*)|)"_s
                + opening
                + uR"(((?:add|implement|enhanc|extend)\w* (?:\w+ ){0,2}validation|validate[sd]?|restrict(?:s|ed)?|reject(?:s|ed)?) ))"_s,
            uR"(declarative|\bwarn|relax|loosen)"_s),
        rule("minimum-version", Minimum, "minim older less lower requir",
             uR"(\b(minim(?:um|al) (?:\w+ ){0,3}versions?\b|(?:version|release)s? (?:older|less|lower) than)"
             uR"(|requires? (?:at least )?[\w.-]+ (?:>=? ?)?v?\d[\d.]*(?:\+| or (?:later|newer|higher|above))))"_s),
        rule("now-requires", Minimum, "requir must",
             uR"(\b(now requires?|(?:is|are) now required|must now|requires? (?:\S+ ){0,6}?(?:drivers?|plugins?)"
             uR"(|runtimes?|permissions?))\b)"_s,
             uR"(no longer requir|not requir)"_s),
        rule("tells-to-act", Instruction, "upgrad updat must need should",
             uR"(\b((?:before|prior to) (?:you )?(?:upgrad|updat)\w+|(?:must|needs? to|should) (?:(?:now|also|be)"
             uR"(|manually) )*(?:migrat|upgrad|updat|delet|remov|adapt|switch|chang|patch|adjust|recreat)\w*)"
             uR"(|(?:you|users|admins|administrators|operators) (?:must|should|will need to)))"_s,
             uR"(\bin (?:a|the) future\b|\bauthors\b)"_s),
        rule("says-breaking", Behaviour, "behavio breaking incompat",
             uR"(\b(changes? (?:in )?(?:\S+ )?behaviou?r|behaviou?r(?:al)? change|breaking(?: change)?)"
             uR"(|backwards?[ -]incompatible)\b)"_s,
             uR"(\b(?:no|not|non|without|avoid)\b[ -](?:\w+ ){0,2}(?:chang|break)|\bfor (?:any )"
             uR"(|a list of )?breaking changes)"_s),
        rule(
            "changes-output", Behaviour, "output column stderr stdout code format",
            uR"(\b((?:chang|switch|updat)\w+ (?:\S+ ){0,4}?(?:output|columns?|format|(?:exit|status) codes?))"
            uR"(|(?:output|columns?|format|(?:exit|status) codes?) (?:\S+ ){0,8}?(?:changed|is now)|to std(?:err|out))\b)"_s),
        rule("must-hold", Validation, "must cannot limited requir",
             uR"(\b(must (?:be|have|not)|cannot (?:be|use)|(?:are|is) limited to|(?:are|is|were) required to)\b)"_s),
        rule("announces", std::nullopt, "will future",
             uR"(\b(will be (?:removed|dropped)|future (?:release|version)))"_s),
    };
    return rules;
}

bool tellsOfFix(QStringView sentence)
{
    static const Pattern opening = caseless(uR"(\A(?:[^:]{1,40}: +)?(?:fix|resolv|correct|prevent|avoid))"_s);
    static const Pattern fault = caseless(uR"(\b(?:bug|issue|regression) (?:where|that|in which|which)\b)"_s)
                                     .cuedBy({"bug "_L1, "issue "_L1, "regression "_L1});
    return occursIn(sentence, opening) || occursIn(sentence, fault);
}

} // namespace relscope
