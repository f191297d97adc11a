#include "parse/classify.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "parse/demands.h"
#include "parse/memo.h"

namespace relscope {
namespace {

struct KindRule {
    Pattern pattern;
    Kind kind;
};

/// "SIG Node" is a team anywhere. A bare name such as "Storage" is one only where the profile says so.
QString sigNamedBy(const QString &title, const Profile &profile)
{
    QString label = toLabel(title.section(u'(', 0, 0));
    const bool explicitSig = label.startsWith("sig-"_L1);
    label = label.sliced(explicitSig ? 4 : 0);
    label = profile.groupSpellings.value(label, label);
    return profile.groups.contains(label) || (explicitSig && !label.contains(u'-')) ? label : QString();
}

/// "[BUGFIX] scope: …", "fix(scope)!: …" and "(scope) …" state what other projects leave to headings.
struct OpeningTag {
    std::optional<Kind> kind;
    QString scope;
    qsizetype length = 0;
    bool bracketed = false;
    bool breaking = false;
};

OpeningTag openingTagOf(QStringView text)
{
    enum Group : quint8 { Tag = 1, CommitType, CommitScope, Bang, Scope };
    constexpr qsizetype reach = 48;
    static const Pattern tagged = caseless(
        uR"(\A(?:\[([a-z /]{3,20})\] |(feat|fix|chore|docs|test|refactor|perf|build|ci)(?:\(([^()]{1,30})\))?(!)?: )"
        uR"(|\(((?-i:[a-z][\w/-]{1,24}))\) ))"_s);
    if (!text.startsWith(u'[') && !text.startsWith(u'(') && !text.left(reach).contains(u':'))
        return {};
    const auto match = tagged.matchView(text.left(reach));
    if (!match.hasMatch())
        return {};
    return {kindNamedBy(match.captured(Tag) + match.captured(CommitType)),
            (match.captured(CommitScope) + match.captured(Scope)).toLower(), match.capturedEnd(),
            match.hasCaptured(Tag), match.hasCaptured(Bang) || match.capturedView(Tag) == "CHANGE"_L1};
}

/// The "kubeadm" of "kubeadm: fixed …", and where the rest starts.
std::pair<QString, qsizetype> leadingLabel(const QString &text, const Programs &programs)
{
    static const Pattern label = caseless(
        uR"(\A(?:\W{0,2}action[ _-]required\W{1,4})?(?:([a-z][\w.-]{1,30}(?: [a-z]{2,12})?)(?: \(\w+\))?: )?)"_s);
    static const Pattern notAComponent =
        caseless(uR"(\A(?:fix\w*|bug\w*|feat\w*|note|warning|important|breaking|deprecat\w+|add\w*|remov\w+|updat\w+)"
                 uR"(|new|chore|clean\w*|revert\w*|alpha|beta|ga|stable|experimental|cve|action|known|see|the|a|for)"
                 uR"(|use|security|change\w*|introduc\w+|enhancement|example|promot\w+|support)\b)"_s);
    constexpr qsizetype reach = 100;
    const QStringView start = QStringView(text).left(reach);
    if (!start.contains(u':') && !mentions(start.left(12), "action"_L1))
        return {};
    const auto match = label.matchView(start);
    const QString name = match.captured(1);
    if (name.isEmpty() || occursIn(name, notAComponent))
        return {{}, name.isEmpty() ? match.capturedEnd() : match.capturedStart(1)};
    const QString spelled = programs.called(name);
    if (!spelled.isEmpty() || name.contains(u' '))
        return {spelled.isEmpty() ? programs.namedIn(name) : spelled, match.capturedEnd()};
    return {name.toLower(), match.capturedEnd()};
}

std::optional<Kind> kindFromWording(QStringView text)
{
    // The groups are in the order of these.
    constexpr std::array kinds{Kind::Deprecation, Kind::Removal, Kind::Bug,
                               Kind::Dependency,  Kind::Feature, Kind::Cleanup};
    static const Pattern opening = caseless(
        uR"(\A(?:(deprecat|废弃|弃用)|((?:remov(?:e|es|ed)|drop(?:s|ped)?)\b|移除|删除))"
        uR"(|((?:bug ?)?(?:fix(?:e[sd]|ing)?|resolve[sd]?|corrects?|prevent(?:s|ed)?|avoids?)\b|修[复正]))"
        uR"(|((?:bump|updat|upgrad)\w* .{1,60}?\bv?\d+\.\d|updated? dep(?:s|endencies)\b))"
        uR"(|((?:add(?:s|ed)?|introduc\w+|implement\w*|new|promot\w+|graduat\w+|supports?)\b|新增|增加|添加|支持))"
        uR"(|((?:clean(?:s|ed)? ?up|refactor\w*)\b)))"_s);
    static const Pattern deprecated = caseless(uR"(\A[^.]{0,120}\b(?:is|are|been|now) (?:now )?deprecated)"_s);
    static const Pattern removed = caseless(uR"(\A[^.]{0,120}\b(?:is|are|been|was|were) removed)"_s);
    constexpr qsizetype reach = 150;
    const int group = opening.matchView(text).lastCapturedIndex();
    if (group == 1 || (mentions(text.left(reach), "deprecated"_L1) && occursIn(text, deprecated)))
        return Kind::Deprecation;
    if (mentions(text.left(reach), "removed"_L1) && occursIn(text, removed))
        return Kind::Removal;
    return group > 0 ? std::optional(kinds.at(size_t(group - 1))) : std::nullopt;
}

bool hasActionMarker(const QString &text)
{
    static const Pattern marker =
        caseless(uR"(\baction[ _-]required\b|\bbreaking(?: changes?)?[:\]]|(?-i:\bBREAKING\b))"_s);
    static const Pattern denial =
        caseless(uR"(\b(?:no|see|without|any)\b[\w ]{0,16}\z|\b(?:non[- ]|not (?:an? )?)\z)"_s);
    if (!mentions(text, "required"_L1) && !mentions(text, "breaking"_L1))
        return false;
    for (const auto &match : marker.globalMatch(text)) {
        if (!occursIn(QStringView(text).first(match.capturedStart()).right(24), denial))
            return true;
    }
    return false;
}

/// A mark in capitals, or a sign that opens or ends a line. Within a sentence a sign is an ornament.
bool hasOwnMark(const Note &note)
{
    static const Pattern mark(uR"((?m)^[>*_ ]*+(?:⚠|:warning:|💥|:boom:|🚨)|(?:⚠\x{FE0F}?|:warning:) *+$)"
                              uR"(|\bBC[ -]BREAK|\bBACKWARDS?.INCOMPATIBLE\b|\(SEMVER-MAJOR\))"_s);
    constexpr std::array parts{"⚠", "💥", "🚨", ":warning:", ":boom:", "BREAK", "BACKWARD", "SEMVER"};
    return std::ranges::any_of(parts, [&note](const char *part) { return holds(note.written.bytes(), part); })
        && occursIn(note.markdown(), mark);
}

/// The titles under which projects without a fixed form tell of work. "Important fixes" is none.
bool isOwnUrgentTitle(const QString &title)
{
    static const Pattern urgent = caseless(
        uR"(\A\W*(?:important(?: (?:notes?|notices?|upgrade \w+))?|warnings?|caution|attention|removals?)"
        uR"(|(?:upgrade|migration) (?:procedure|considerations|requirements))\W*\z|\A(?:⚠|🚨|💥)|\A(?-i:IMPORTANT):)"_s);
    return occursIn(title, urgent);
}

QStringList cvesIn(const QString &text)
{
    static const Pattern cve(uR"(\b(?:CVE|cve)-\d{4}-\d{4,8}\b)"_s);
    QStringList ids;
    if (!mentions(text, "cve-"_L1))
        return ids;
    for (const auto &match : cve.globalMatch(text))
        ids.append(match.captured().toUpper());
    ids.removeDuplicates();
    return ids;
}

} // namespace

bool isWrapperHeading(const QString &title)
{
    static const Pattern wrapper = caseless(
        uR"(\A(?:change(?:log|s) since\b|changes(?: by kind)?\z|what.s changed\z|\W?v?\d+\.\d+\.\d+\S*(?: \(\d[\d-]+\))?\z|\(.*\)\z|(?:\S+ )?v?\d[\d.]* release notes\z))"_s);
    return occursIn(title, wrapper);
}

std::optional<Kind> kindNamedBy(const QString &title)
{
    static const std::array<KindRule, 10> rules{{
        {caseless(uR"(\Aother \(.*cleanup|\A(?:clean ?up|chores?|refactor\w*|misc(?:ellaneous(?: tasks)?)?|styling)"
                  uR"(|internal|build|ci|maintenance)\z)"_s),
         Kind::Cleanup},
        {caseless(uR"(\A(?:(?:other|new) )?deprecat(?:ions?|ed)\b(?! of)|\Aremoved and deprecated)"_s),
         Kind::Deprecation},
        {caseless(uR"(\Aremov(?:ed|als?)\b(?! of)|, (?:\w+ )?and removals\z)"_s), Kind::Removal},
        {caseless(uR"(\A(?:other )?api[ -]changes?\b|\Achanges to api\b|\Anew api\b)"
                  uR"(|\A(?:breaking changes?|backwards?.incompatible changes)\z|非兼容)"_s),
         Kind::ApiChange},
        {caseless(
             uR"(\A(?:(?:new|notable|experimental) (?:alpha )?)?features?\b|\Aadded\b|\A(?:design|feat|improved)"
             uR"(|(?:implemented )?enhancements?|improvements?|m(?:aj|in)or changes|perf(?:ormance(?: improvements)?)?)"
             uR"(|optimi[sz]ations?|优化)\z|新特性|新功能)"_s),
         Kind::Feature},
        {caseless(
             uR"(\A(?:bugs?\b|bugfix|general fixes)|\A(?:fix(?:e[sd])?|regression|fixed bugs|patch changes)\z|修复)"_s),
         Kind::Bug},
        {caseless(uR"(\A(?:important )?security(?: content| information| fixes)?\z)"_s), Kind::Security},
        {caseless(uR"(\A(?:docs|(?:improved )?documentation|文档)\z)"_s), Kind::Documentation},
        {caseless(uR"(\A(?:external )?dependenc(?:y|ies)\b|\Adeps\z)"_s), Kind::Dependency},
        {caseless(uR"(\A(?:failing[ -]tests?|tests?|flake)\z)"_s), Kind::Test},
    }};
    static const Pattern decoration(uR"(\A(?::\w+:|[^\p{L}\d(])+|:\z)"_s);
    thread_local Memo<std::optional<Kind>> memo;
    return memo.answerFor(title, [&title] {
        const QString plain = decoration.removeFrom(title);
        const auto *rule =
            std::ranges::find_if(rules, [&plain](const KindRule &each) { return occursIn(plain, each.pattern); });
        return rule == rules.end() ? std::nullopt : std::optional(rule->kind);
    });
}

HeadingTraits HeadingTraits::of(const QString &title, const Profile &profile)
{
    static const Pattern urgent = caseless(
        uR"((?<!\bno )action[ _-]required|urgent upgrade|before (?:you )?upgrad|(?<!non-|\bnon |\bno )\bbreaking\b|\Awarning:|backwards?.incompatible|incompatibilit|非兼容)"
        uR"(|\A\W*(?:(?:upgrad(?:e|ing)|migration) (?:notes?|steps|instructions|guide)|upgrading|migration|BC breaks?|incompatible changes)\W*\z)"_s);
    static const Pattern issues = caseless(uR"((?<!resolved |fixed )\bknown issues?\b)"_s);
    return {kindNamedBy(title),
            sigNamedBy(title, profile),
            profile.programs.namedIn(title),
            occursIn(title, urgent) || (profile.name.isEmpty() && isOwnUrgentTitle(title)),
            occursIn(title, issues),
            mentions(title, "dependenc"_L1)};
}

HeadingTraits HeadingTraits::refinedBy(const HeadingTraits &inner) const
{
    // "Added" and "Removed" below "Dependencies" are no kinds of their own.
    return {inner.kind && !dependencies ? inner.kind : kind,
            inner.sig.isEmpty() ? sig : inner.sig,
            inner.component.isEmpty() ? component : inner.component,
            action || inner.action,
            knownIssues || inner.knownIssues,
            dependencies || inner.dependencies};
}

void classify(Note &note, const HeadingTraits &headings, const Profile &profile)
{
    const OpeningTag tag = openingTagOf(note.text);
    auto [label, wordsStart] = leadingLabel(tag.kind ? note.text.sliced(tag.length) : note.text, profile.programs);
    if (!tag.scope.isEmpty())
        label = tag.scope;
    note.component = !label.isEmpty()   ? label
        : !headings.component.isEmpty() ? headings.component
                                        : profile.programs.namedIn(note.text);
    note.set(&RareParts::cves, cvesIn(note.text));
    note.knownIssue = headings.knownIssues;
    if (note.sigs.isEmpty() && !headings.sig.isEmpty())
        note.sigs.append(headings.sig);

    // "[BUGFIX]" in a list that only happens to follow a "Breaking changes" heading is no breaking change.
    const bool tagOverrules = tag.kind && tag.bracketed;
    if (label == "deps"_L1 || note.text.startsWith("Updated dependencies"_L1)) {
        note.kind = Kind::Dependency;
        note.kindBasis = Basis::Wording;
    } else if (headings.kind || tag.kind) {
        note.kind = headings.kind && !tagOverrules ? *headings.kind : *tag.kind;
        note.kindBasis = Basis::Heading;
    } else if (const auto guess = note.cves().isEmpty()
                   ? kindFromWording(QStringView(note.text).sliced(std::max<qsizetype>(wordsStart, note.prefixLength)))
                   : Kind::Security) {
        note.kind = *guess;
        note.kindBasis = Basis::Wording;
    }

    if (headings.action && !(tagOverrules && (note.kind == Kind::Bug || note.kind == Kind::Feature)))
        note.actionBasis = Basis::Heading;
    else if (tag.breaking || (profile.name.isEmpty() && (hasOwnMark(note) || tellsToAct(note)))
             || hasActionMarker(note.text) || (!note.context().isEmpty() && hasActionMarker(note.context())))
        note.actionBasis = Basis::Wording;
    if (profile.name.isEmpty() && (note.actionRequired() || note.knownIssue) && saysThereIsNone(note.text)) {
        note.actionBasis = Basis::None;
        note.knownIssue = false;
    }
}

} // namespace relscope
