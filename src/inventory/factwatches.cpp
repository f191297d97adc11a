#include "inventory/factwatches.h"

#include "base/literals.h"
#include "compare/mentions.h"

namespace relscope {
namespace {

bool stopsWorking(std::optional<Effect> effect)
{
    return effect == Effect::Fails || effect == Effect::Silent;
}

/// What a use that worked in the state `start` meets in another.
std::optional<Effect> effectIn(FactType type, const FactState &start, const FactState &state, std::optional<bool> value)
{
    if (!state.exists())
        return type == FactType::Metric ? Effect::Silent : Effect::Fails;
    if (!state.works())
        return type == FactType::Flag && start.standing == Standing::Ignored ? Effect::Later : Effect::Silent;
    if (state.locked)
        return value == state.isOffByDefault() ? Effect::Fails : Effect::Later;
    const bool hasNewDefault = state.changesDefaultOf(start);
    const bool needsSwitchingOn = type != FactType::Flag && type != FactType::Gate && type != FactType::AdmissionPlugin;
    if (hasNewDefault && needsSwitchingOn && state.isOffByDefault())
        return Effect::Fails;
    if (state.standing == Standing::Delegated && start.standing != Standing::Delegated)
        return Effect::Fails;
    if (state.standing != Standing::Present || (type == FactType::Gate && state.stage == "ga"_L1))
        return Effect::Later;
    const bool differs = (hasNewDefault && !needsSwitchingOn) || state.changesLabelsOf(start)
        || (type == FactType::Gate && state.stage != start.stage);
    return differs ? std::optional(Effect::Changes) : std::nullopt;
}

/// The first release of the line in which a state began, which may lie before the comparison.
ReleaseIndex releaseOpening(const Comparison &comparison, const Line &line)
{
    const auto version = Version::parse(line.text());
    return (version ? comparison.changelog().find(*version) : std::nullopt).value_or(comparison.from);
}

/// The state in which a thing that is going began to.
FactState firstOfItsKind(const Fact &fact, const FactState &state)
{
    qsizetype position = fact.states.indexOf(state);
    while (position > 0 && fact.states[position - 1].standing == state.standing
           && fact.states[position - 1].locked == state.locked
           && (fact.type != FactType::Gate || !fact.states[position - 1].differsFrom(state)))
        --position;
    return fact.states.value(position, state);
}

Message doubtAbout(const Comparison &comparison, const FactState &step, const FactChange &change)
{
    const Version &target = comparison.changelog().version(comparison.to);
    if (step.line > target.line())
        return Message(Code::MayComeLater, step.earliest.text(), step.line.text());
    if (step.line == target.line() && target.isPrerelease() && target.opensLine())
        return Message(Code::FactsOfFinal, target.text());
    if (change.after().standing == Standing::Delegated)
        return Message(Code::UnlessInstalled, change.after().replacement);
    const bool onlyRelabels = change.fact.type == FactType::Metric && change.after().standing == Standing::Present;
    return onlyRelabels ? Message(Code::LabelMayNotMatter) : Message();
}

std::optional<Watch> carriedWatch(const Comparison &comparison, FactChange change, std::optional<bool> value)
{
    const FactState state = change.after();
    if (effectIn(change.fact.type, state, state, value) != Effect::Later)
        return std::nullopt;
    Watch watch{subjectOf(change), Effect::Later};
    watch.subject.change = state.standing == Standing::Present ? SubjectChange::Promoted : SubjectChange::Deprecated;
    watch.subject.stage = state.standing == Standing::Present ? Stage::Ga : Stage::Unstated;
    change.before = firstOfItsKind(change.fact, state);
    watch.release = releaseOpening(comparison, change.before->line);
    watch.fact = change;
    return watch;
}

std::optional<Watch> changedWatch(const Comparison &comparison, FactChange change, std::optional<bool> value)
{
    const FactState start = change.before.value_or(change.steps.constFirst());
    QList<std::optional<Effect>> effects;
    for (const FactState &step : std::as_const(change.steps))
        effects.append(effectIn(change.fact.type, start, step, value));
    // To someone who uses it, a thing that comes on the way is nothing new.
    Watch watch{subjectOf({change.fact, change.scopes, start, change.steps})};

    // No line can be skipped, so a loss counts even where it does not last.
    qsizetype last = effects.size() - 1;
    if (const auto loss = std::ranges::find_if(std::as_const(effects), stopsWorking);
        loss != effects.cend() && !stopsWorking(effects.constLast())) {
        last = loss - effects.cbegin();
        const auto back = std::find_if_not(loss, effects.cend(), stopsWorking) - effects.cbegin();
        watch.doubt = Message(Code::BroughtBack, change.steps.at(back).line.text());
        watch.subject.change = changeBetween(change.fact.type, start, change.steps.at(last));
    }
    const std::optional<Effect> effect = effects.at(last);
    if (!effect)
        return std::nullopt;
    qsizetype first = last;
    while (first > 0 && effects.at(first - 1) == effect)
        --first;
    watch.effect = *effect;
    watch.release = releaseBringing(comparison, change.steps.at(first));
    if (watch.doubt.isEmpty())
        watch.doubt = doubtAbout(comparison, change.steps.at(first), change);
    change.before = change.stateBefore(first);
    change.steps = change.steps.sliced(first, last - first + 1);
    watch.fact = change;
    return watch;
}

} // namespace

QList<Watch> watchesOfFact(const Comparison &comparison, const FactChange &change, const QList<NoteIndex> &notes)
{
    using Values = QList<std::optional<bool>>;
    const Catalog &catalog = *comparison.catalog;
    QList<Watch> watches;
    for (const auto value : change.fact.type == FactType::Gate ? Values{true, false} : Values{std::nullopt}) {
        auto watch =
            change.steps.isEmpty() ? carriedWatch(comparison, change, value) : changedWatch(comparison, change, value);
        // A new default does not make an old deprecation news.
        if (watch && watch->effect == Effect::Later && change.fact.type == FactType::Flag && change.before
            && change.before->standing == change.after().standing)
            watch = carriedWatch(comparison, {change.fact, change.scopes, change.after()}, value);
        if (!watch || !watch->fact)
            continue;
        watch->value = value;
        for (const FactState &step : watch->fact->steps.isEmpty() ? QList{watch->fact->after()} : watch->fact->steps)
            watch->note = watch->note ? watch->note : noteTelling(catalog, *watch->fact, step, notes);
        watches.append(*watch);
    }
    return watches;
}

} // namespace relscope
