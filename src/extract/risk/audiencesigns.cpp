#include "extract/risk/audiencesigns.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "extract/catalog.h"

namespace relscope {
namespace {

enum class GateUse : quint8 { Unknown, StaysOff, TurnsOn, WasOn };

/// A deprecated gate that is off only brings back old behaviour, so it counts as unknown.
GateUse useOfGate(const Facts &facts, const QString &gate, const Line &line)
{
    for (const Fact *fact : facts.about(line) ? facts.named(gate) : QList<const Fact *>()) {
        const auto before = fact->stateIn({line.majorNumber, line.minorNumber - 1});
        const auto after = fact->stateIn(line);
        if (fact->type != FactType::Gate || !after || after->standing != Standing::Present)
            continue;
        if (before && before->exists() && !before->isOffByDefault())
            return GateUse::WasOn;
        return after->isOffByDefault() ? GateUse::StaysOff : GateUse::TurnsOn;
    }
    return GateUse::Unknown;
}

QByteArrayList signsOfGates(const Catalog &catalog, NoteIndex index)
{
    const Line line = catalog.versionOf(index).line();
    const QString &text = catalog.note(index).text;
    QList<GateUse> named;
    for (const Subject &subject : catalog.subjects(index)) {
        if (subject.type == SubjectType::FeatureGate)
            named.append(useOfGate(catalog.facts(), subject.name, line));
    }
    QByteArrayList signs;
    if (!named.isEmpty() && named.count(GateUse::StaysOff) == named.size())
        signs.append("off");
    for (const auto &[gate, words] : catalog.profile().gatedFeatures.asKeyValueRange()) {
        const GateUse use = useOfGate(catalog.facts(), gate, line);
        // The note that turns a feature on concerns everyone. Any other changes what only its early users had.
        const bool wasOff = use == GateUse::StaysOff || (use == GateUse::TurnsOn && !mentions(text, "default"_L1));
        if (wasOff && (text.contains(gate) || occursIn(text, words)))
            signs << "off" << "off-feature";
    }
    return signs;
}

bool isOfControlPlane(const Fact &fact, const Profile &profile)
{
    return fact.type == FactType::AdmissionPlugin
        || (fact.type == FactType::Flag && profile.controlPlane.contains(fact.program()));
}

/// The facts know some of its names, and all of those are the control plane's.
bool namesOnlyControlPlane(const Catalog &catalog, NoteIndex index)
{
    QList<const Fact *> known;
    for (const Subject &subject : catalog.subjects(index))
        known += catalog.facts().named(subject.name);
    return !known.isEmpty() && std::ranges::all_of(std::as_const(known), [&](const Fact *fact) {
        return isOfControlPlane(*fact, catalog.profile());
    });
}

bool namesOnlyAlphaApis(const QList<Subject> &subjects)
{
    const auto isAlphaApi = [](const Subject &subject) {
        return subject.type == SubjectType::Api && subject.name.contains("alpha"_L1);
    };
    const auto isOtherName = [&](const Subject &subject) {
        return subject.type != SubjectType::Identifier && !isAlphaApi(subject);
    };
    return std::ranges::any_of(subjects, isAlphaApi) && std::ranges::none_of(subjects, isOtherName);
}

} // namespace

std::vector<Feature> audienceSignsOf(const Catalog &catalog, NoteIndex index, QHash<quint64, QByteArray> *names)
{
    constexpr float value = 3;
    static const Pattern goName(uR"((?<![\w.])[A-Z][a-z]\w+\.[A-Z]\w+|\b(?:staging|fixtures?|vendored)\b)"_s);
    const QString &text = catalog.note(index).text;
    QByteArrayList signs = signsOfGates(catalog, index);
    if (const auto &words = catalog.profile().forControlPlane; words && occursIn(text, *words))
        signs.append("control-plane-words");
    if (namesOnlyControlPlane(catalog, index))
        signs.append("control-plane-names");
    if (namesOnlyAlphaApis(catalog.subjects(index)))
        signs.append("alpha-api");
    if (occursIn(text, goName))
        signs.append("go-name");
    removeRepeats(signs);
    std::vector<Feature> features;
    for (QByteArray &name : signs) {
        features.push_back({featureId(name.prepend(audienceSignPrefix)), value});
        if (names)
            names->insert(features.back().id, name);
    }
    return features;
}

} // namespace relscope
