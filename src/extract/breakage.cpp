#include "extract/breakage.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "extract/catalog.h"
#include "extract/risk/audiencesigns.h"

namespace relscope {
namespace {

// docs/risk.md says how these were chosen.
constexpr float mayBreakFrom = 0.22F;
constexpr float surelyBreaksFrom = 0.5F;
constexpr float worthALookFrom = 0.1F;
constexpr float upkeepFactor = 0.2F;
constexpr float concernsFrom = 0.3F;
constexpr float extraConcernsFrom = 0.1F;

bool goes(const Subject &subject)
{
    return isGone(subject.change);
}

/// A lost API stops deployments where a lost metric stops a graph.
float rankOfLosing(SubjectType type)
{
    return type == SubjectType::Api ? 0.3F : type == SubjectType::Flag ? 0.2F : type == SubjectType::Metric ? -0.1F : 0;
}

/// One stretch for each way, in the order of the text.
QList<TextRange> evidenceOfRules(const QList<RuleMatch> &matches)
{
    QList<TextRange> evidence;
    QList<std::optional<BreakWay>> ways;
    for (const RuleMatch &match : matches) {
        const auto overlaps = [&match](TextRange other) {
            return other.start < match.evidence.end() && match.evidence.start < other.end();
        };
        if (!ways.contains(match.rule->way) && std::ranges::none_of(std::as_const(evidence), overlaps)) {
            ways.append(match.rule->way);
            evidence.append(match.evidence);
        }
    }
    std::ranges::sort(evidence, {}, &TextRange::start);
    return evidence;
}

/// A known issue has a list of its own, and most features that are turned on only add something.
bool seldomBreaks(const Note &note, const NoteFeatures &read)
{
    const auto turnsOn = [](const RuleMatch &match) { return match.rule->turnsOn; };
    return note.knownIssue || (!read.matches.isEmpty() && std::ranges::all_of(read.matches, turnsOn));
}

/// Projects that list every commit remove tests and rename build steps all the time, and no user notices.
bool isUpkeep(const Note &note)
{
    static const Pattern label =
        caseless(uR"(\A\[?(?:tests?|e2e|ci|docs?|lint)(?: & \w+)?(?:\([^()]{1,30}\))?[:\]] )"_s);
    return occursIn(note.text, label);
}

/// "The native mode is now the default"
bool namesNewDefault(const Note &note)
{
    static const Pattern newDefault =
        caseless(uR"(\b(?:(?:is|are) now the|becomes? the(?: new)?|(?:is|are) the new) default\b)"_s)
            .cuedBy({"default"_L1});
    return occursIn(note.text, newDefault);
}

/// What a project itself lists as removed, or calls its new default, may break, however it is worded.
float asItsProjectSays(const Note &note, float risk)
{
    if ((note.kind == Kind::Removal && note.kindBasis == Basis::Heading) || namesNewDefault(note))
        return std::max(risk, mayBreakFrom);
    return isUpkeep(note) ? risk * upkeepFactor : risk;
}

/// "This release has these breaking changes:" adds nothing to the notes below it, which need action already.
bool onlyLeadsToActions(const Catalog &catalog, NoteIndex index)
{
    const QList<Note> &notes = catalog.changelog().notes;
    const Note &note = notes.at(index);
    return note.prose && !note.actionRequired() && note.text.endsWith(u':') && !note.text.contains(u'\n')
        && index + 1 < notes.size() && notes.at(index + 1).sections == note.sections
        && notes.at(index + 1).release == note.release && notes.at(index + 1).actionRequired();
}

void readAudience(Breakage &breakage, const RiskModel::Outputs &outputs, const Note &note,
                  const QList<Subject> &subjects)
{
    std::ranges::copy(std::span(outputs).subspan(RiskModel::outputOf(Need::ControlPlane), needCount),
                      breakage.needs.begin());
    // Whom a note concerns was learnt from those that may break, so it takes more to be sure of any other.
    const float caution = breakage.risk < worthALookFrom && !note.actionRequired() ? 3 : 1;
    // Anyone's dashboard may show a metric, whichever program has it.
    const float least = std::ranges::count(subjects, SubjectType::Metric, &Subject::type) > 0 ? 1 : 0;
    std::ranges::transform(std::span(outputs).last(needsOfClusters.size()), breakage.concerns.begin(),
                           [=](float each) { return std::max(each * caution, least); });
}

void describe(Breakage &breakage, const Note &note, const QList<Subject> &subjects, const NoteFeatures &read)
{
    static const Pattern noAction =
        caseless(uR"(\bno (?:\w+ )?action (?:is )?(?:required|needed)|\b(?:no-op|had no effect|unused)\b)"_s);
    static const Pattern graduated =
        caseless(uR"(\b(?:GA|GAed|generally? available|stable|graduated|locked|unconditionally)\b)"_s);
    const auto gone = std::ranges::find_if(
        subjects, [](const Subject &subject) { return goes(subject) && subject.type != SubjectType::Identifier; });
    const auto isGate = [](const Subject &subject) {
        return !goes(subject) || subject.type == SubjectType::FeatureGate;
    };
    const auto tellsOfRemoval = [](const RuleMatch &match) {
        return match.rule->way == BreakWay::Removal || match.rule->turnsOn;
    };
    breakage.onlyRemoves = gone != subjects.end() && std::ranges::all_of(read.matches, tellsOfRemoval);
    breakage.routine = breakage.onlyRemoves && std::ranges::all_of(subjects, isGate) && occursIn(note.text, graduated);
    // Editors write prose about what matters most.
    breakage.rank += note.prose ? 0.4F : 0;
    breakage.rank += 0.2F * float(std::max<qsizetype>(breakage.evidence.size() - 1, 0));
    if ((note.kind == Kind::Deprecation || note.kind == Kind::Removal) && note.kindBasis != Basis::Wording)
        breakage.rank += 0.15F;
    breakage.rank += gone == subjects.end() ? 0 : rankOfLosing(gone->type);
    breakage.sparesOperators = read.isForDevelopers || occursIn(note.text, noAction);
}

} // namespace

std::optional<Need> Breakage::unmetNeed(uint met) const
{
    const uint ofCluster = met & needsOfClusters.back();
    for (size_t cluster = 0; cluster < needsOfClusters.size(); ++cluster) {
        if ((needsOfClusters.at(cluster) & ~ofCluster) == 0 && concerns.at(cluster) >= concernsFrom)
            return std::nullopt;
    }
    std::optional<Need> likeliest;
    for (int each = 0; each < needCount; ++each) {
        const auto need = Need(each);
        const float likelihood = needs.at(size_t(each));
        if ((met & ~ofCluster & needBit(need)) != 0 && likelihood >= extraConcernsFrom)
            return std::nullopt;
        if ((met & needBit(need)) == 0 && (!likeliest || likelihood > needs.at(size_t(*likeliest))))
            likeliest = need;
    }
    // Without a reason to give, it stays.
    return likeliest && needs.at(size_t(*likeliest)) >= concernsFrom ? likeliest : std::nullopt;
}

Breakage judgeBreakage(const Catalog &catalog, NoteIndex index, const RiskModel &model)
{
    NoteFeatures read = featuresOf(catalog, index);
    RiskModel::Outputs outputs = model.judge(read.features);
    Breakage breakage;
    breakage.rank = breakage.risk = outputs.at(RiskModel::riskOutput);
    if (catalog.profile().name.isEmpty()) {
        breakage.rank = breakage.risk =
            onlyLeadsToActions(catalog, index) ? 0 : asItsProjectSays(catalog.note(index), breakage.risk);
    }
    if (catalog.profile().hasSetups) {
        if (breakage.risk >= worthALookFrom || catalog.note(index).actionRequired()) {
            std::ranges::copy(audienceSignsOf(catalog, index), std::back_inserter(read.features));
            outputs = model.judge(read.features);
        }
        readAudience(breakage, outputs, catalog.note(index), catalog.subjects(index));
    }
    if (breakage.risk < worthALookFrom)
        return breakage;
    breakage.tier = breakage.risk >= (seldomBreaks(catalog.note(index), read) ? surelyBreaksFrom : mayBreakFrom)
        ? Breakage::Tier::MayBreak
        : Breakage::Tier::WorthALook;
    const auto ways = std::span(outputs).subspan(RiskModel::outputOf(BreakWay::Removal), breakWayCount);
    breakage.way = BreakWay(std::ranges::max_element(ways) - ways.begin());
    breakage.evidence = evidenceOfRules(read.matches);
    // In a long section, the weightiest word is as good as random.
    if (const TextRange place = breakage.evidence.isEmpty() && !catalog.note(index).guide
            ? model.weightiestPlace(read.features)
            : TextRange();
        place.length > 0)
        breakage.evidence = {place};
    describe(breakage, catalog.note(index), catalog.subjects(index), read);
    return breakage;
}

QStringList evidenceTexts(const Note &note, const Breakage &breakage)
{
    QStringList texts;
    for (const TextRange &place : breakage.evidence)
        texts.append(note.text.mid(place.start, place.length));
    return texts;
}

QString evidenceWords(const Note &note, const Breakage &breakage)
{
    constexpr int longest = 40;
    QStringList words = evidenceTexts(note, breakage);
    std::ranges::transform(words, words.begin(), [](const QString &text) { return shortened(text, longest); });
    return words.join(", "_L1);
}

} // namespace relscope
