#include "parse/demands.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "markdown/styledtext.h"

namespace relscope {
namespace {

constexpr qsizetype longestSearched = 12000;

bool callsItselfBreaking(QStringView text)
{
    static const Pattern breaking = caseless(
        uR"(\bthis (?:(?:release|version|change|update) )?(?:also )?(?:is|adds|brings|contains|has|includes|introduces) )"
        uR"((?:(?!no |not |non|zero |fix)[\w-]++ ){0,4}?(?:breaking|incompatible|backwards?.incompatible) (?:\w++ )?(?:changes?|release|version|upgrade)\b)"_s);
    return occursIn(text, breaking);
}

/// Far cheaper than the patterns for labels, which it guards.
bool anyLineOpensLikeALabel(QStringView text)
{
    constexpr std::array labels{"warning"_L1,   "caution"_L1,      "danger"_L1,         "important"_L1,
                                "attention"_L1, "upgrade note"_L1, "breaking change"_L1};
    for (const QStringView line : qTokenize(text, u'\n')) {
        const QStringView words(std::ranges::find_if(line, [](QChar c) { return c.unicode() < 0x80 && c.isLetter(); }),
                                line.end());
        const auto opens = [words](QLatin1StringView label) {
            return (words.front().unicode() | 0x20) == label.front().unicode()
                && words.startsWith(label, Qt::CaseInsensitive);
        };
        if (!words.isEmpty() && std::ranges::any_of(labels, opens))
            return true;
    }
    return false;
}

bool hasGraveLabel(const Note &note, QStringView text)
{
    if (!anyLineOpensLikeALabel(text))
        return false;
    static const Pattern capitals(
        uR"((?m)^[^\w\n]{0,8}(?:WARNING|CAUTION|DANGER|IMPORTANT|ATTENTION)(?: NOTE| NOTICE)?(?::|!|\]| - |$))"
        uR"(|^(?i:upgrade notes?|breaking changes?):?\n)"_s);
    // A log that a note quotes has such labels too.
    const qsizetype fence = note.written.bytes().indexOf("```");
    const QString ownWords = fence < 0 ? QString() : plainText(QString::fromUtf8(note.written.bytes().first(fence)));
    text = fence < 0 ? text : QStringView(ownWords).left(longestSearched);
    // In ordinary letters, such a label is also put on a mere limit of a new feature.
    static const Pattern demanding = caseless(
        uR"(\A\W{0,4}(?:warning|caution|important)(?: note)?[:\n](?s:.){0,400}?\b(?:must|make sure|ensure|need to|before|no longer|removed|will not)\b)"_s);
    return occursIn(text, capitals) || occursIn(text, demanding);
}

bool asksBeforeUpgrading(QStringView text)
{
    static const QString before = uR"(\b(?:before|prior to) (?:you )?upgrad(?:e|ing)\b)"_s;
    // "Please read the notes before upgrading" is said of every release.
    static const QString asks =
        uR"(\b(?:(?:make|be) sure|ensure|please|(?:you|users) (?:must|should|(?:will )?need to))\b)"
        uR"((?! (?:to |you )?(?:carefully )?(?:read|review|see|refer)\b))"_s;
    static const QString gap = uR"((?:[^.\n]|\.(?! )){0,200}?)"_s;
    static const Pattern either = caseless(before + gap + asks + u'|' + asks + gap + before);
    return occursIn(text, either);
}

bool endsSupportOfKubernetes(QStringView text)
{
    static const Pattern ends = caseless(
        uR"(\b(?:(?:will not|no longer) supports?|drop(?:s|ped)? (?:the )?support (?:for|of)) (?:kubernetes|k8s) (?:versions? )?[<= ]{0,3}v?\d)"_s);
    return occursIn(text, ends);
}

bool isPointer(QStringView sentence)
{
    static const Pattern pointer = caseless(
        uR"(\A\W{0,4}(?:https?://\S++\z|(?:full|complete) change ?log\b|(?:more|further) (?:details|info))"
        uR"(|(?:(?:for|if upgrading|to learn) [^\n]{1,120}?,? )?(?:please |be sure to |you can )?(?:see|read|refer to|check out|follow up|learn more)\b))"_s);
    static const Pattern asks = caseless(
        uR"(\b(?:must|need to|make sure|before|and (?:then )?(?:migrate|update|remove|apply|run|follow))\b)"_s);
    return occursIn(sentence, pointer) && !occursIn(sentence, asks);
}

} // namespace

bool tellsToAct(const Note &note)
{
    const QStringView text = QStringView(note.text).left(longestSearched);
    // With a pull request, "Make sure to update the status" is what the program now does.
    static const Pattern instruction = caseless(
        uR"(\b(?:(?:make|be) sure (?:to|(?:that )?you)|you (?:must|will need to)) (?:migrate|upgrade|back ?up)\b|\byou must (?:change|update)\b)"_s);
    return hasGraveLabel(note, text)
        || ((mentions(text, "breaking"_L1) || mentions(text, "incompatible"_L1)) && callsItselfBreaking(text))
        || (mentions(text, " upgrad"_L1) && (mentions(text, "before"_L1) || mentions(text, "prior"_L1))
            && asksBeforeUpgrading(text))
        || (mentions(text, "support"_L1) && (mentions(text, "kubernetes "_L1) || mentions(text, "k8s "_L1))
            && endsSupportOfKubernetes(text))
        || (note.pulls.isEmpty() && (mentions(text, "sure"_L1) || mentions(text, "you "_L1))
            && occursIn(text, instruction));
}

bool saysThereIsNone(const QString &text)
{
    constexpr qsizetype longest = 120;
    static const Pattern none = caseless(
        uR"(\A\W*(?:(?:breaking changes?|action required|known issues|upgrade notes|deprecations)\W+)?)"
        uR"((?:none|n/a|nothing|(?:there (?:are|is|were) |this (?:release|version) (?:has|contains|includes|introduces) )?)"
        uR"(no (?:[\w-]+ ){0,2}(?:changes?|issues?|actions?|steps|notes|deprecations|removals)))"
        uR"((?: (?:are|is|were))?(?: (?:identified|known|expected|required|needed|introduced|so far|yet|to (?:do|report)))?)"
        uR"((?: (?:in|for|with) (?:this (?:release|version)|v?\d[\d.]*))?\W*\z)"_s);
    return text.size() < longest && occursIn(text, none);
}

bool onlyPointsElsewhere(const Note &note)
{
    constexpr qsizetype longest = 500;
    static const Pattern stop(uR"(\n|(?<=[.!]) +)"_s);
    if (note.text.size() > longest || (!note.written.bytes().contains("://") && !note.written.bytes().contains("](")))
        return false;
    return std::ranges::all_of(stop.split(note.text, Qt::SkipEmptyParts), isPointer);
}

bool onlyOffers(const QString &text)
{
    static const Pattern offers = caseless(
        uR"(\A(?:this (?:version|release) )?(?:add(?:s|ed)? (?:support for|an? )|supports? an? new |introduces an? ))"_s);
    static const Pattern consequence = caseless(
        uR"(\b(?:must|need|requir(?!es no )|sure|ensure|will|should|upgrad|updat|migrat|default|replac|remov|no longer|now|break|warning|if you))"_s);
    return occursIn(text, offers) && !occursIn(text, consequence);
}

bool opensCallout(QByteArrayView line)
{
    constexpr qsizetype reach = 48;
    static const Pattern callout(
        uR"(\A[>*_ ]*+(?:[⚠ℹ❗💥🚨]|:(?:warning|information_source):)"
        uR"(|(?:WARNING|CAUTION|DANGER|IMPORTANT|ATTENTION|NOTE|TIP|Warning|Caution|Important|Note)[*_]*+(?::|\z)))"_s);
    return callout.match(QString::fromUtf8(line.left(reach).trimmed())).hasMatch();
}

bool announcesBreakingList(const QString &sentence)
{
    static const Pattern breaking =
        caseless(uR"((?<!no |non-|without )\b(?:breaking|(?:backwards?.)?incompatible) changes?\b[^.!?]{0,80}:\z)"_s);
    return occursIn(sentence, breaking);
}

} // namespace relscope
