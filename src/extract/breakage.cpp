#include "extract/breakage.h"

#include "base/literals.h"
#include "extract/sentences.h"

namespace relscope {
namespace {

enum class Sign : quint8 { Removal, Withdrawal, Rename, Rejection, NewDefault, NewMinimum, Instruction };

// What each kind of evidence adds to a note's rank.
constexpr int certainSign = 5;
constexpr int strongSign = 4;
constexpr int fairSign = 3;
constexpr int weakSign = 2;
/// Editors write prose about what matters most.
constexpr int writtenAsProse = 3;
constexpr int underRemovalHeading = 2;

/// A lost API stops deployments where a lost metric stops a graph.
int rankOfLosing(SubjectType type)
{
    constexpr int api = 3;
    constexpr int flag = 2;
    constexpr int metric = -1;
    return type == SubjectType::Api ? api : type == SubjectType::Flag ? flag : type == SubjectType::Metric ? metric : 0;
}

struct Rule {
    Sign sign;
    int weight;
    /// Its first group is the trigger.
    QRegularExpression pattern;
    /// What in the same sentence shows a harmless meaning.
    QRegularExpression unless;
    /// A fix describes the broken past in the same words, so most rules do not apply to one.
    bool inFixes = false;
};

const QList<Rule> &breakageRules()
{
    static const QString opening = uR"((?:\A|: +|\] |\A[\w-]+ |, and | and )['"]?(?:\w+ly )?)"_s;
    static const QString be = uR"(\b(?:is|are|was|were|been|got|now) (?:(?:now|also|\w+ly) )*)"_s;
    static const QString harmless =
        uR"((?:remov|drop)\w* (?:\S+ ){0,4}?(?:redundant|duplicated?|unnecessary|spurious|incorrect)"
        uR"(|misleading|noisy|extra|stale|dead|warnings?|logs?|messages?|dependenc\w+|restrictions?)"
        uR"(|limitations?|requirements?|need|typos?|tests?|e2e|references?|mentions?|usages?)"
        uR"(|protocol definitions|statements?|(?:dead|unused) code|locks?|delay|checks?|\W?(?:alpha|beta)"
        uR"(|experimental)\W? (?:disclaimer|label|tag|warning|prefix))\b)"_s;
    static const QString never = u"(*FAIL)"_s;
    static const QList<Rule> rules{
        {Sign::Removal, certainSign, caseless(opening + uR"((remove[sd]?|drop(?:s|ped)?) )"_s),
         caseless(harmless + uR"(|\b(?:will|would|to|if|when|can|should) .*\b(?:remove|drop) )"_s)},
        {Sign::Removal, certainSign, caseless(be + uR"((?:deprecated and )?(removed|dropped)\b)"_s),
         caseless(uR"(\b(?:when|if|after|once|until|before|whether|given|since|because)\b[^,]*\b(?:is|are|was|were)"
                  uR"(|been) (?:removed|dropped)|\b(?:warnings?|logs?|messages?|dependency|restriction|limitation)"
                  uR"(|redundancy)\b.{0,30}(?:removed|dropped))"_s)},
        {Sign::Withdrawal, certainSign,
         caseless(uR"((?<!will )\b(no longer (?:be )?(?:support|serve|availab|allow|accept|permit|work|recogni[sz])"
                  uR"(|hono|valid|expos|publish|provid|built|ship|includ)\w*|(?:is|are) not supported.{0,60}as of)"
                  uR"(|(?:end|drop|discontinu)\w* support))"_s),
         caseless(never), true},
        {Sign::Withdrawal, fairSign,
         caseless(uR"(\b(no longer \w+|stop(?:s|ped)? (?:appl|us|set|add|serv|creat|popul|emit|support)\w*ing|(?:now)"
                  uR"(|is|been) disabled by default|(?:exposed?|accepts?|supports?) only)\b)"_s),
         caseless(
             uR"(no longer (?:be )?(?:panic|crash|fail|leak|hang|block|log|requir|need|necessar|caus|trigger|wait)"
             uR"(|rais|throw|report|print|warn|experimental|ignor|get|incorrect|return|result|consider|attempt)"
             uR"(|tr[yi]|exist|ha[sv]|lose|break|depend|unnecessar|an? |used|treat|emit|show))"
             uR"(|will no longer be (?:served|supported) in|\b(?:add|new|introduc|alpha)\w*\b.*disabled by default)"_s)},
        {Sign::Rename, strongSign, caseless(uR"((?<!be )\b(renam(?:e[sd]?|ing))\b)"_s), caseless(never)},
        {Sign::Rename, strongSign,
         caseless(uR"(\b(?:labels?|annotations?|metrics?)\b.{0,80}?\b((?:been |is |was )(?:updated|changed) to)"
                  uR"(|replaced?d?) \S+)"_s),
         caseless(uR"(\bwill\b)"_s)},
        {Sign::Rejection, fairSign,
         caseless(uR"(\b(disallow\w*|forbids?|(?:now|are) forbidden|(?:now|explicitly|were|are|is)"
                  uR"(|will be) (?:\w+ )?(?:reject|den[iy]|refus|prohibit)\w*|(?:were|are|is) not allowed)"
                  uR"(|validated strictly|strict(?:ly|er)? (?:deseriali[sz]|validat|decod)\w+|(?:now|will)"
                  uR"(|would) (?:now )?(?:result in|cause|return|throw|be) (?:an? )?errors?|now (?:validates|requires)"
                  uR"(|enforces|fails)|tighten\w*|(?:is|are) (?:now )?required and must)\b)"_s),
         caseless(uR"(\bin (?:a|the) future\b|\b(?:metric|previously|incorrectly)\b)"_s), true},
        {Sign::Rejection, weakSign,
         caseless(
             opening
             + uR"(((?:add(?:s|ed)?) (?:\w+ )?validation|validated|restrict(?:s|ed)?|reject(?:s|ed)?|block(?:s|ed)?) )"_s),
         caseless(uR"(declarative|\bwarn)"_s), true},
        {Sign::NewDefault, fairSign,
         caseless(uR"((default (?:\S+ ){0,7}?(?:(?:has|have) been |is |was |is now )?(?:changed|increased|decreased)"
                  uR"(|reduced|raised|lowered|switched)\b|(?:chang|increas|decreas|reduc|rais|lower|switch)"
                  uR"(|updat)\w+ the default|now defaults? to|new default|default (?:value )?is now))"_s),
         caseless(uR"(default go\b|\bwill\b)"_s), true},
        {Sign::NewMinimum, strongSign,
         caseless(uR"((minimum (?:\w+ ){0,3}versions?\b|(?:version|release)s? (?:older|less|lower) than)"
                  uR"(|requires? (?:at least )?[\w.-]+ (?:>=? ?)?v?\d[\d.]* or (?:later|newer|higher|above)))"_s),
         caseless(never), true},
        {Sign::Instruction, fairSign,
         caseless(uR"(\b((?:before|prior to) (?:you )?(?:upgrad|updat)\w+|(?:must|needs? to|should) (?:(?:now|also|be)"
                  uR"(|manually) )*(?:migrat|upgrad|updat|delet|remov|adapt|switch|chang|patch|adjust|recreat)\w*)"
                  uR"(|(?:you|users|admins|administrators|operators) (?:must|should|will need to)|must now)"
                  uR"(|should be used instead|to prevent breaking|adapt your)"
                  uR"(|changes? (?:in )?(?:long-standing )?behaviou?r|breaking change|backwards?[ -]incompatible))"_s),
         caseless(uR"(\b(?:no|not|non)\b[ -](?:\w+ ){0,2}(?:chang|break)|\bin (?:a|the) future\b|\bauthors\b)"
                  uR"(|\bfor (?:any |a list of )?breaking changes)"_s),
         true},
    };
    return rules;
}

bool isFix(QStringView sentence)
{
    static const QRegularExpression fix =
        caseless(uR"(\A(?:[^:]{1,40}: +)?(?:fix|resolv|correct|prevent|avoid)|\b(?:bug|issue|regression) (?:where)"
                 uR"(|that|in which|which)\b)"_s);
    return fix.matchView(sentence).hasMatch();
}

bool holds(const std::optional<QRegularExpression> &pattern, QStringView text)
{
    return pattern && pattern->matchView(text).hasMatch();
}

bool concernsOnlyDevelopers(const Note &note, const Profile &profile)
{
    static const QRegularExpression developers =
        caseless(uR"(\b(?:plugin (?:developers|authors)|out-of-tree plugins?|e2e|go (?:api|module|package|client)s?)"
                 uR"(|(?:interface|function|method|struct|package)s?\b)|\w\(\))"_s);
    static const QRegularExpression operators = caseless(uR"(\s--\w|Container (?:\w+ )?Interface|network interface)"_s);
    return (holds(developers, note.text) || holds(profile.forDevelopers, note.text)) && !holds(operators, note.text)
        && !holds(profile.forOperators, note.text);
}

/// A quick look for any word that a rule needs, since most notes have none.
bool mightBreak(const QString &text)
{
    static const QRegularExpression anySign =
        caseless(uR"(remov|drop|no longer|support|stop|default|only|renam|replace|updated to|changed to|allow|forbid)"
                 uR"(|reject|den[iy]|refus|prohib|strict|error|now |tighten|requir|validat|block|version|upgrad|must)"
                 uR"(|need|should|adapt|behavio|breaking|incompat|before|prior)"_s);
    return anySign.match(text).hasMatch();
}

} // namespace

Breakage judgeBreakage(const Note &note, const QList<Subject> &subjects, const Profile &profile)
{
    static const QRegularExpression noAction =
        caseless(uR"(\bno (?:\w+ )?action (?:is )?(?:required|needed)|\b(?:no-op|had no effect|unused)\b)"_s);
    static const QRegularExpression graduated =
        caseless(uR"(\b(?:GA|GAed|generally? available|stable|graduated|locked|unconditionally)\b)"_s);
    Breakage breakage;
    const auto goes = [](const Subject &subject) { return isGone(subject.change); };
    const bool onlyDeprecates =
        !std::ranges::any_of(subjects, goes) && note.text.contains("deprecat"_L1, Qt::CaseInsensitive);
    quint32 signs = 0;
    for (const TextRange &range : mightBreak(note.text) ? sentencesOf(note.text) : QList<TextRange>()) {
        const QStringView sentence = QStringView(note.text).sliced(range.start, range.length);
        for (const Rule &rule : breakageRules()) {
            const auto match = rule.pattern.matchView(sentence);
            if (!match.hasMatch() || rule.unless.matchView(sentence).hasMatch()
                || (rule.sign == Sign::NewDefault && holds(profile.bundledDefault, sentence))
                || (signs & (1U << int(rule.sign))) != 0)
                continue;
            // What a deprecation asks for can wait.
            if ((!rule.inFixes && (isFix(sentence) || (note.kind == Kind::Bug && rule.weight < strongSign)))
                || (rule.inFixes && rule.weight < strongSign && isFix(sentence))
                || (rule.sign == Sign::Instruction && onlyDeprecates && signs == 0)) {
                continue;
            }
            signs |= 1U << int(rule.sign);
            breakage.rank += rule.weight;
            breakage.triggers.append(
                TextRange::between(range.start + match.capturedStart(1), range.start + match.capturedEnd(1)));
        }
    }

    const auto gone = std::ranges::find_if(
        subjects, [&](const Subject &subject) { return goes(subject) && subject.type != SubjectType::Identifier; });
    if (breakage.triggers.isEmpty() && gone != subjects.end())
        breakage = {{{int(note.text.indexOf(gone->written)), int(gone->written.size())}}, strongSign};
    else if (breakage.triggers.isEmpty() && note.kind == Kind::Removal && note.kindBasis == Basis::Heading
             && !note.prose)
        breakage = {{{0, int(shortened(note.text, 30).size()) - 1}}, strongSign};
    if (!breakage.mayBreak())
        return breakage;

    std::ranges::sort(breakage.triggers, {}, &TextRange::start);
    const auto isGate = [&](const Subject &subject) {
        return !goes(subject) || subject.type == SubjectType::FeatureGate;
    };
    breakage.routine = gone != subjects.end() && std::ranges::all_of(subjects, isGate) && signs <= 1
        && graduated.match(note.text).hasMatch();
    breakage.rank += note.prose ? writtenAsProse : 0;
    breakage.rank += gone == subjects.end() ? 0 : rankOfLosing(gone->type);
    if (note.kind == Kind::Deprecation || note.kind == Kind::Removal)
        breakage.rank += note.kindBasis == Basis::Wording ? 0 : underRemovalHeading;
    breakage.sparesOperators = concernsOnlyDevelopers(note, profile) || noAction.match(note.text).hasMatch();
    return breakage;
}

QString triggerWords(const Note &note, const Breakage &breakage)
{
    QStringList words;
    for (const TextRange &trigger : breakage.triggers)
        words.append(shortened(note.text.mid(trigger.start, trigger.length), 40));
    return words.join(", "_L1);
}

} // namespace relscope
