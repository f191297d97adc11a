#include "parse/classify.h"

#include "changelog/programs.h"
#include "changelog/tr.h"

namespace relscope {
namespace {

struct KindRule {
    QRegularExpression pattern;
    Kind kind;
};

template <typename Rules>
std::optional<Kind> firstMatch(const Rules &rules, QStringView text)
{
    for (const KindRule &rule : rules) {
        if (rule.pattern.matchView(text).hasMatch())
            return rule.kind;
    }
    return std::nullopt;
}

/// Hand-written release notes use the bare names of special interest groups as headings.
QString sigNamedBy(const QString &title)
{
    static const QStringList known =
        u"api-machinery apps architecture auth autoscaling aws azure big-data cli cloud-provider cluster-lifecycle "
        u"docs etcd gcp ibmcloud instrumentation multicluster network node openstack release scalability scheduling "
        u"security service-catalog storage testing ui vmware windows"_s.split(u' ');
    static const QHash<QString, QString> spellings{{u"networking"_s, u"network"_s},
                                                   {u"node-components"_s, u"node"_s},
                                                   {u"multi-cluster"_s, u"multicluster"_s},
                                                   {u"ibm-cloud"_s, u"ibmcloud"_s},
                                                   {u"cloud-providers"_s, u"cloud-provider"_s}};
    QString label = toLabel(title.section(u'(', 0, 0));
    const bool explicitSig = label.startsWith("sig-"_L1);
    label = label.sliced(explicitSig ? 4 : 0);
    label = spellings.value(label, label);
    const bool ambiguous = label == "security"_L1 || label == "etcd"_L1 || label == "docs"_L1;
    return (known.contains(label) && (explicitSig || !ambiguous)) || (explicitSig && !label.contains(u'-')) ? label
                                                                                                            : QString();
}

/// The "kubeadm" of "kubeadm: fixed …", and where the rest starts.
std::pair<QString, qsizetype> leadingLabel(const QString &text)
{
    static const QRegularExpression label = caseless(
        uR"(\A(?:\W{0,2}action[ _-]required\W{1,4})?(?:([a-z][\w.-]{1,30}(?: [a-z]{2,12})?)(?: \(\w+\))?: )?)"_s);
    static const QRegularExpression notAComponent =
        caseless(uR"(\A(?:fix\w*|bug\w*|feat\w*|note|warning|important|breaking|deprecat\w+|add\w*|remov\w+|updat\w+)"
                 uR"(|new|chore|clean\w*|revert\w*|alpha|beta|ga|stable|experimental|cve|action|known|see|the|a|for)"
                 uR"(|use|security|change\w*|introduc\w+|enhancement|example|promot\w+|support)\b)"_s);
    const auto match = label.match(text);
    const QString name = match.captured(1);
    if (name.isEmpty() || notAComponent.match(name).hasMatch())
        return {{}, name.isEmpty() ? match.capturedEnd() : match.capturedStart(1)};
    const QString spelled = programCalled(name);
    if (!spelled.isEmpty() || name.contains(u' '))
        return {spelled.isEmpty() ? programIn(name) : spelled, match.capturedEnd()};
    return {name.toLower(), match.capturedEnd()};
}

std::optional<Kind> kindFromWording(QStringView text)
{
    static const std::array<KindRule, 6> rules{{
        {caseless(uR"(\A(?:deprecat|废弃|弃用)|\A[^.]{0,120}\b(?:is|are|been|now) (?:now )?deprecated)"_s), Kind::Deprecation},
        {caseless(uR"(\A(?:remov(?:e|es|ed)|drop(?:s|ped)?)\b|\A[^.]{0,120}\b(?:is|are|been|was|were) removed|\A(?:移除|删除))"_s),
         Kind::Removal},
        {caseless(uR"(\A(?:bug ?)?(?:fix(?:e[sd]|ing)?|resolve[sd]?|corrects?|prevent(?:s|ed)?|avoids?)\b|\A修[复正])"_s),
         Kind::Bug},
        {caseless(uR"(\A(?:bump|updat|upgrad)\w* .{1,60}?\bv?\d+\.\d|\Aupdated? dep(?:s|endencies)\b)"_s), Kind::Dependency},
        {caseless(uR"(\A(?:add(?:s|ed)?|introduc\w+|implement\w*|new|promot\w+|graduat\w+|supports?)\b|\A(?:新增|增加|添加|支持))"_s),
         Kind::Feature},
        {caseless(uR"(\A(?:clean(?:s|ed)? ?up|refactor\w*)\b)"_s), Kind::Cleanup},
    }};
    return firstMatch(rules, text);
}

bool hasActionMarker(const QString &text)
{
    static const QRegularExpression marker =
        caseless(uR"(\baction[ _-]required\b|\bbreaking(?: changes?)?[:\]]|(?-i:\bBREAKING\b))"_s);
    static const QRegularExpression denial = caseless(uR"(\b(?:no|see|without|any)\b[\w ]{0,16}\z)"_s);
    for (const auto &match : marker.globalMatch(text)) {
        if (!denial.matchView(QStringView(text).first(match.capturedStart()).right(24)).hasMatch())
            return true;
    }
    return false;
}

QStringList cvesIn(const QString &text)
{
    static const QRegularExpression cve(uR"(\b(?:CVE|cve)-\d{4}-\d{4,8}\b)"_s);
    QStringList ids;
    for (const auto &match : cve.globalMatch(text))
        ids.append(match.captured().toUpper());
    ids.removeDuplicates();
    return ids;
}

} // namespace

bool isWrapperHeading(const QString &title)
{
    static const QRegularExpression wrapper = caseless(
        uR"(\A(?:change(?:log|s) since\b|changes(?: by kind)?\z|what.s changed\z|\W?v?\d+\.\d+\.\d+\S*(?: \(\d[\d-]+\))?\z|\(.*\)\z|(?:\S+ )?v?\d[\d.]* release notes\z))"_s);
    return wrapper.match(title).hasMatch();
}

std::optional<Kind> kindNamedBy(const QString &title)
{
    static const std::array<KindRule, 10> rules{{
        {caseless(uR"(\Aother \(.*cleanup|\A(?:clean ?up|chores?|refactor\w*|misc(?:ellaneous(?: tasks)?)?|styling)"
                  uR"(|internal|build|ci|maintenance)\z)"_s),
         Kind::Cleanup},
        {caseless(uR"(\A(?:(?:other|new) )?deprecat(?:ions?|ed)\b(?! of)|\Aremoved and deprecated)"_s),
         Kind::Deprecation},
        {caseless(uR"(\Aremov(?:ed|als?)\b(?! of))"_s), Kind::Removal},
        {caseless(uR"(\A(?:other )?api[ -]changes?\b|\Achanges to api\b|\Anew api\b)"
                  uR"(|\A(?:major changes|breaking changes?|backwards?.incompatible changes)\z|非兼容)"_s),
         Kind::ApiChange},
        {caseless(uR"(\A(?:(?:new|notable|experimental) (?:alpha )?)?features?\b|\Aadded\b|\A(?:design|feat|improved)"
                  uR"(|(?:implemented )?enhancements?|improvements?|minor changes|perf(?:ormance(?: improvements)?)?)"
                  uR"(|optimi[sz]ations?|优化)\z|新特性|新功能)"_s),
         Kind::Feature},
        {caseless(uR"(\A(?:bugs?\b|bugfix|general fixes)|\A(?:fix(?:e[sd])?|regression|fixed bugs|patch changes)\z|修复)"_s),
         Kind::Bug},
        {caseless(uR"(\A(?:important )?security(?: content| information| fixes)?\z)"_s), Kind::Security},
        {caseless(uR"(\A(?:docs|(?:improved )?documentation|文档)\z)"_s), Kind::Documentation},
        {caseless(uR"(\A(?:external )?dependenc(?:y|ies)\b|\Adeps\z)"_s), Kind::Dependency},
        {caseless(uR"(\A(?:failing[ -]tests?|tests?|flake)\z)"_s), Kind::Test},
    }};
    static const QRegularExpression decoration(uR"(\A(?::\w+:|[^\p{L}\d(])+|:\z)"_s);
    return firstMatch(rules, QString(title).remove(decoration));
}

HeadingTraits HeadingTraits::refinedBy(const QString &title) const
{
    static const QRegularExpression urgent = caseless(
        uR"(action[ _-]required|urgent upgrade|before (?:you )?upgrad|(?<!non-)\bbreaking\b|\Awarning:|\Amajor changes\z|backwards?.incompatible|非兼容)"_s);
    static const QRegularExpression issues = caseless(uR"(\bknown issues?\b)"_s);
    HeadingTraits traits = *this;
    // "Added" and "Removed" below "Dependencies" are no kinds of their own.
    if (const auto named = kindNamedBy(title); named && !dependencies)
        traits.kind = named;
    if (const QString named = sigNamedBy(title); !named.isEmpty())
        traits.sig = named;
    if (const QString named = programIn(title); !named.isEmpty())
        traits.component = named;
    traits.action |= urgent.match(title).hasMatch();
    traits.knownIssues |= issues.match(title).hasMatch();
    traits.dependencies |= title.contains("dependenc"_L1, Qt::CaseInsensitive);
    return traits;
}

void classify(Note &note, const HeadingTraits &headings)
{
    // "[BUGFIX] scope: …", "fix(scope)!: …" and "(scope) …" state what other projects leave to headings.
    static const QRegularExpression tagged = caseless(
        uR"(\A(?:\[(?<tag>[a-z /]{3,20})\] |(?<tag2>feat|fix|chore|docs|test|refactor|perf|build|ci)(?:\((?<scope>[^()]{1,30})\))?(?<bang>!)?: )"
        uR"(|\((?<scope2>(?-i:[a-z][\w/-]{1,24}))\) ))"_s);
    const auto tag = tagged.match(note.text);
    const auto taggedKind = tag.hasMatch() ? kindNamedBy(tag.captured(u"tag") + tag.captured(u"tag2")) : std::nullopt;
    const QString scope = tag.captured(u"scope") + tag.captured(u"scope2");
    auto [label, wordsStart] = leadingLabel(taggedKind ? note.text.sliced(tag.capturedEnd()) : note.text);
    if (!scope.isEmpty())
        label = scope.toLower();
    note.component = !label.isEmpty()   ? label
        : !headings.component.isEmpty() ? headings.component
                                        : programIn(note.text);
    note.cves = cvesIn(note.text);
    note.knownIssue = headings.knownIssues;
    if (note.sigs.isEmpty() && !headings.sig.isEmpty())
        note.sigs.append(headings.sig);

    // "[BUGFIX]" in a list that only happens to follow a "Breaking changes" heading is no breaking change.
    const bool tagOverrules = taggedKind && tag.hasCaptured(u"tag");
    if (label == "deps"_L1 || note.text.startsWith("Updated dependencies"_L1)) {
        note.kind = Kind::Dependency;
        note.kindBasis = Basis::Wording;
    } else if (headings.kind || taggedKind) {
        note.kind = headings.kind && !tagOverrules ? *headings.kind : *taggedKind;
        note.kindBasis = Basis::Heading;
    } else if (const auto guess = note.cves.isEmpty()
                   ? kindFromWording(QStringView(note.text).sliced(std::max<qsizetype>(wordsStart, note.prefixLength)))
                   : Kind::Security) {
        note.kind = *guess;
        note.kindBasis = Basis::Wording;
    }

    if (headings.action && !(tagOverrules && (note.kind == Kind::Bug || note.kind == Kind::Feature)))
        note.actionBasis = Basis::Heading;
    else if (tag.hasCaptured(u"bang") || hasActionMarker(note.text)
             || (!note.context.isEmpty() && hasActionMarker(note.context)))
        note.actionBasis = Basis::Wording;
}

} // namespace relscope
