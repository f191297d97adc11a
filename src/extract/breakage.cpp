#include "extract/breakage.h"

#include "base/literals.h"
#include "extract/catalog.h"

namespace relscope {
namespace {

// docs/risk.md says how these were chosen.
constexpr float mayBreakFrom = 0.24F;
constexpr float worthALookFrom = 0.1F;
constexpr float needFrom = 0.7F;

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

std::array<float, needCount> needsOf(const RiskModel::Outputs &outputs, const QList<Subject> &subjects)
{
    std::array<float, needCount> needs{};
    std::ranges::copy(std::span(outputs).last(needCount), needs.begin());
    // Anyone's dashboard may show a metric, whichever program has it.
    if (std::ranges::count(subjects, SubjectType::Metric, &Subject::type) > 0)
        needs.at(size_t(Need::ControlPlane)) = 0;
    return needs;
}

void describe(Breakage &breakage, const Note &note, const QList<Subject> &subjects, const NoteFeatures &read)
{
    static const QRegularExpression noAction =
        caseless(uR"(\bno (?:\w+ )?action (?:is )?(?:required|needed)|\b(?:no-op|had no effect|unused)\b)"_s);
    static const QRegularExpression graduated =
        caseless(uR"(\b(?:GA|GAed|generally? available|stable|graduated|locked|unconditionally)\b)"_s);
    const auto gone = std::ranges::find_if(
        subjects, [](const Subject &subject) { return goes(subject) && subject.type != SubjectType::Identifier; });
    const auto isGate = [](const Subject &subject) {
        return !goes(subject) || subject.type == SubjectType::FeatureGate;
    };
    const auto tellsOfRemoval = [](const RuleMatch &match) {
        return match.rule->way == BreakWay::Removal || match.rule->name == "turned-on";
    };
    breakage.onlyRemoves = gone != subjects.end() && std::ranges::all_of(read.matches, tellsOfRemoval);
    breakage.routine =
        breakage.onlyRemoves && std::ranges::all_of(subjects, isGate) && graduated.match(note.text).hasMatch();
    breakage.rank += gone == subjects.end() ? 0 : rankOfLosing(gone->type);
    breakage.sparesOperators = read.isForDevelopers || noAction.match(note.text).hasMatch();
}

} // namespace

std::optional<Need> Breakage::unmetNeed(uint met) const
{
    std::array<float, needCount> unmet = needs;
    for (int need = 0; need < needCount; ++need)
        unmet.at(size_t(need)) *= (met & needBit(Need(need))) == 0 ? 1.0F : 0.0F;
    // Whoever has kubeadm has a control plane, so the two are one piece of evidence.
    float &controlPlane = unmet.at(size_t(Need::ControlPlane));
    float &kubeadm = unmet.at(size_t(Need::Kubeadm));
    if (controlPlane > 0)
        (kubeadm >= needFrom ? controlPlane : kubeadm) = 0;
    const float concerns =
        std::accumulate(unmet.begin(), unmet.end(), 1.0F, [](float rest, float each) { return rest * (1 - each); });
    return 1 - concerns >= needFrom ? std::optional(Need(std::ranges::max_element(unmet) - unmet.begin()))
                                    : std::nullopt;
}

Breakage judgeBreakage(const Catalog &catalog, NoteIndex index, const RiskModel &model)
{
    const NoteFeatures read = featuresOf(catalog, index);
    const RiskModel::Outputs outputs = model.judge(read.features);
    Breakage breakage;
    breakage.rank = breakage.risk = outputs.at(RiskModel::riskOutput);
    if (catalog.profile().name == "kubernetes"_L1)
        breakage.needs = needsOf(outputs, catalog.subjects(index));
    if (breakage.risk < worthALookFrom)
        return breakage;
    breakage.tier = breakage.risk >= mayBreakFrom ? Breakage::Tier::MayBreak : Breakage::Tier::WorthALook;
    const auto ways = std::span(outputs).subspan(RiskModel::outputOf(BreakWay::Removal), breakWayCount);
    breakage.way = BreakWay(std::ranges::max_element(ways) - ways.begin());
    breakage.evidence = evidenceOfRules(read.matches);
    if (const TextRange place = breakage.evidence.isEmpty() ? model.weightiestPlace(read.features) : TextRange();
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
