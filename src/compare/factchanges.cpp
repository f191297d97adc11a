#include "compare/factchanges.h"

#include "base/literals.h"

namespace relscope {
namespace {

int rankOfStage(const QString &stage)
{
    return stage == "ga"_L1 || stage == "stable"_L1 ? 2 : stage == "beta"_L1 ? 1 : 0;
}

/// For an upgrade that starts before the facts do. That the thing was there then is a guess, so only its decline
/// counts.
FactState stateBeforeFacts(FactState baseline)
{
    baseline.standing = Standing::Present;
    baseline.locked = false;
    return baseline;
}

bool sharesFate(const FactChange &a, const FactChange &b)
{
    const auto alike = [](const FactState &x, const FactState &y) {
        return x.line == y.line && x.earliest == y.earliest && !x.differsFrom(y) && x.replacement == y.replacement;
    };
    const bool joins = a.fact.type == FactType::Flag ? a.fact.program() == b.fact.program()
                                                     : subjectTypeOf(a.fact.type) == SubjectType::Api;
    return joins && a.fact.type == b.fact.type && a.before.has_value() == b.before.has_value()
        && (!a.before || !b.before || !a.before->differsFrom(*b.before)) && std::ranges::equal(a.steps, b.steps, alike);
}

/// "1.18–1.19, 1.37"
QStringList spansOfLines(const QList<Line> &lines)
{
    QStringList spans;
    for (qsizetype first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] == Line{lines[last].majorNumber, lines[last].minorNumber + 1})
            ++last;
        spans.append(first == last ? lines[first].text() : lines[first].text() + u'–' + lines[last].text());
    }
    return spans;
}

} // namespace

FactState FactChange::decisiveStep() const
{
    const SubjectChange net = changeBetween(fact.type, before, after());
    // The first step from which on the net change holds; of several promotions or new defaults, the last.
    qsizetype step = steps.size() - 1;
    while (step > 0 && (isGoing(net) || net == SubjectChange::Added)
           && changeBetween(fact.type, before, steps[step - 1]) == net)
        --step;
    return steps.value(step, after());
}

std::optional<FactState> FactChange::undoneLoss() const
{
    const auto loss = std::ranges::find_if_not(steps, &FactState::works);
    return before && before->works() && after().works() && loss != steps.end() ? std::optional(*loss) : std::nullopt;
}

FactChange changeOfFact(const Facts &facts, const Fact &fact, const Line &from, const Line &to)
{
    FactChange change{fact, {fact.scope}};
    for (const FactState &state : fact.states) {
        const bool beginsFacts = state.isBaseline() && state.line != Line();
        if (beginsFacts ? to < facts.lines().first().line : state.earliest > to)
            break;
        if (beginsFacts && from < facts.lines().first().line)
            change.before = stateBeforeFacts(state);
        if (state.line <= from || (beginsFacts && !change.before))
            change.before = state;
        else if (from < to && ((change.steps.isEmpty() && !change.before) || state.differsFrom(change.after())))
            change.steps.append(state);
    }
    if (change.before && !change.before->exists())
        change.before.reset();
    return change;
}

QList<FactChange> joinAlike(const QList<FactChange> &changes)
{
    QList<FactChange> joined;
    qsizetype firstOfName = 0;
    for (const FactChange &change : changes) {
        if (!joined.isEmpty() && joined.constLast().fact.name != change.fact.name)
            firstOfName = joined.size();
        const auto same = std::find_if(joined.begin() + firstOfName, joined.end(),
                                       [&](const FactChange &other) { return sharesFate(other, change); });
        same == joined.end() ? joined.append(change) : same->scopes.append(change.scopes);
    }
    return joined;
}

SubjectChange changeBetween(FactType type, const std::optional<FactState> &before, const FactState &after)
{
    const bool isNew = !before || !before->exists();
    const bool declines = isNew || before->standing != after.standing;
    if (!after.exists() || (declines && after.standing == Standing::Hidden))
        return SubjectChange::Removed;
    if (declines && after.standing == Standing::Ignored)
        return type == FactType::Flag ? SubjectChange::Deprecated : SubjectChange::Removed;
    if (isNew || (!before->works() && after.works()))
        return SubjectChange::Added;
    if (after.works() && after.standing != Standing::Present && (declines || (after.locked && !before->locked)))
        return SubjectChange::Deprecated;
    const bool turnsOn = type != FactType::Flag && after.changesDefaultOf(*before) && !after.isOffByDefault();
    return turnsOn || (after.locked && !before->locked) || rankOfStage(after.stage) > rankOfStage(before->stage)
        ? SubjectChange::Promoted
        : SubjectChange::Mentioned;
}

SubjectType subjectTypeOf(FactType type)
{
    switch (type) {
    case FactType::Flag:
        return SubjectType::Flag;
    case FactType::Gate:
        return SubjectType::FeatureGate;
    case FactType::Api:
    case FactType::ConfigApi:
        return SubjectType::Api;
    case FactType::Metric:
        return SubjectType::Metric;
    default:
        return SubjectType::Identifier;
    }
}

Subject subjectOf(const FactChange &change)
{
    const FactState after = change.after();
    Subject subject{subjectTypeOf(change.fact.type), change.fact.name,
                    changeBetween(change.fact.type, change.before, after)};
    if (!after.stage.isEmpty() && (subject.change == SubjectChange::Promoted || subject.change == SubjectChange::Added))
        subject.stage = std::array{Stage::Alpha, Stage::Beta, Stage::Ga}.at(size_t(rankOfStage(after.stage)));
    subject.program = change.fact.program();
    if (after.locked)
        subject.lockedTo = !after.isOffByDefault();
    if (subject.type == SubjectType::Api)
        subject.kinds = change.scopes;
    if (subject.type == SubjectType::Flag && !change.scopes.contains(subject.program)) {
        for (const QString &scope : change.scopes)
            subject.commands.append(scope.sliced(subject.program.size() + 1));
    }
    return subject;
}

ReleaseIndex releaseBringing(const Comparison &comparison, const FactState &state)
{
    const Changelog &changelog = comparison.changelog();
    const Line first = state.isBaseline() ? state.line : state.earliest;
    // The first release of that line, or of the next that the source has.
    for (const ReleaseIndex release : comparison.gained | std::views::reverse) {
        const Version &version = changelog.version(release);
        if (version.line() >= first && !version.isPrerelease()
            && (version.opensLine() || version.line() > changelog.version(comparison.from).line()))
            return release;
    }
    return comparison.to;
}

Messages factWarnings(const Comparison &comparison)
{
    const Facts &facts = comparison.catalog->facts();
    if (facts.isEmpty() || comparison.direction() != Comparison::Direction::Upgrade)
        return {};
    QList<Line> alone;
    QList<Line> partly;
    for (const ReleaseIndex release : comparison.gained | std::views::reverse) {
        const Version &version = comparison.changelog().version(release);
        if (!version.isNumbered() || !version.opensLine())
            continue;
        // What a line changes shows only against the line before it.
        const FactLine *known = version.line() == facts.lines().first().line ? nullptr : facts.about(version.line());
        const auto &remote = comparison.catalog->profile().remote;
        if (!known || (!known->downloaded.isEmpty() && remote && known->downloaded.size() < remote->lists.size()))
            appendUnique(alone, version.line());
        else if (!known->downloaded.isEmpty())
            appendUnique(partly, version.line());
    }
    Messages warnings = facts.problems();
    if (!alone.isEmpty())
        warnings.append(Message(Code::NotesAlone, spansOfLines(alone)));
    if (!partly.isEmpty())
        warnings.append(Message(Code::FlagsOnNotesAlone, spansOfLines(partly)));
    return warnings;
}

} // namespace relscope
