#include "compare/replacements.h"

#include "base/literals.h"
#include "base/pattern.h"

namespace relscope {
namespace {

QString groupOf(const QString &apiVersion)
{
    return apiVersion.section(u'/', 0, -2);
}

/// As Kubernetes orders them: v2, v1, v1beta2, v1beta1, v1alpha1.
std::tuple<int, int, int> maturityOf(const QString &apiVersion)
{
    static const Pattern parts(uR"(v(\d+)(?:(alpha|beta)(\d+))?\z)"_s);
    const auto match = parts.match(apiVersion);
    return {!match.hasCaptured(2)                  ? 2
                : match.capturedView(2) == u"beta" ? 1
                                                   : 0,
            match.capturedView(1).toInt(), match.capturedView(3).toInt()};
}

QString statedReplacement(const Fact &fact, const Line &line)
{
    QString stated;
    for (const FactState &state : fact.states) {
        if (!state.replacement.isEmpty() && (stated.isEmpty() || state.earliest <= line))
            stated = state.replacement;
    }
    return stated;
}

/// `proposed` is "group/version", or "group/version Kind" where the kind changes too.
QString bestApiIn(const Facts &facts, const Line &line, const Fact &going, const QString &proposed)
{
    const QString kind = proposed.contains(u' ') ? proposed.section(u' ', 1) : going.scope;
    const QStringList groups{groupOf(going.name), groupOf(proposed.section(u' ', 0, 0))};
    QString best;
    std::optional<std::tuple<bool, bool, std::tuple<int, int, int>>> bestRank;
    for (const Fact &fact : facts.all()) {
        if (fact.type != going.type || fact.scope != kind || fact.name == going.name
            || !groups.mid(0, proposed.isEmpty() ? 1 : 2).contains(groupOf(fact.name)))
            continue;
        const auto state = fact.stateIn(line);
        if (!state || !state->works() || (kind == going.scope && maturityOf(fact.name) < maturityOf(going.name)))
            continue;
        if (const std::tuple rank(state->standing == Standing::Present, !state->isOffByDefault(),
                                  maturityOf(fact.name));
            rank > bestRank) {
            best = fact.name;
            bestRank = rank;
        }
    }
    return best.isEmpty() || kind == going.scope ? best : best + u' ' + kind;
}

/// A note may leave out a metric's prefix, which is then that of the metric that it replaces.
QString wholeMetricName(const Facts &facts, const QString &name, const QString &replaced)
{
    for (int words = 0; words < 2 && !name.isEmpty() && !facts.knows(name); ++words) {
        if (QString whole = replaced.section(u'_', 0, words) + u'_' + name; facts.knows(whole))
            return whole;
    }
    return name;
}

/// Follows a successor that has gone too.
QString survivorIn(const Facts &facts, const Line &line, const Subject &going, QString name)
{
    constexpr int mostSuccessors = 4;
    for (int step = 0; step < mostSuccessors && !name.isEmpty(); ++step) {
        QList<const Fact *> known = facts.named(name);
        known.removeIf([&](const Fact *fact) {
            return subjectTypeOf(fact->type) != going.type || !facts.covers(*fact, line)
                || (going.type == SubjectType::Flag && !going.program.isEmpty() && fact->program() != going.program);
        });
        const auto works = [&](const Fact *fact) {
            const auto state = fact->stateIn(line);
            return state ? state->works() : fact->pendingIn(line).has_value();
        };
        if (known.isEmpty() || std::ranges::any_of(std::as_const(known), works))
            return name;
        name = statedReplacement(*known.constFirst(), line);
    }
    return {};
}

} // namespace

QString replacementIn(const Facts &facts, const Line &line, const Subject &going,
                      const std::optional<FactChange> &change)
{
    const QString stated = change ? statedReplacement(change->fact, line) : QString();
    if (change && going.type == SubjectType::Api && line >= facts.lines().first().line)
        return bestApiIn(facts, line, change->fact, stated);
    // A flag that does nothing needs no successor.
    if (change && going.type == SubjectType::Flag && change->after().standing == Standing::Ignored)
        return {};
    const QString proposed = stated.isEmpty() ? going.replacement : stated;
    return survivorIn(facts, line, going,
                      going.type == SubjectType::Metric ? wholeMetricName(facts, proposed, going.name) : proposed);
}

} // namespace relscope
