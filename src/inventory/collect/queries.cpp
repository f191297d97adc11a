#include "inventory/collect/queries.h"

#include "base/literals.h"
#include "base/pattern.h"
#include "inventory/collect/words.h"
#include "inventory/lexicon.h"

namespace relscope {
namespace {

const Node &nearestKeyed(const Node &node)
{
    const Node *keyed = &node;
    while (keyed->key.isEmpty() && keyed->parent)
        keyed = keyed->parent;
    return *keyed;
}

/// `before` is the query up to a series.
bool isAggregated(QByteArrayView before)
{
    static const Pattern aggregation(uR"(\b(?:sum|count|avg|min|max)\s*(?:by\s*\([^()]*\)\s*)?\z)"_s);
    constexpr qsizetype longestOpening = 1000;
    int closed = 0;
    for (qsizetype position = before.size() - 1; position >= 0; --position) {
        if (before[position] == ')')
            ++closed;
        else if (before[position] == '(' && closed > 0)
            --closed;
        else if (before[position] == '('
                 && aggregation.match(QString::fromUtf8(before.first(position).right(longestOpening))).hasMatch())
            return true;
    }
    return false;
}

} // namespace

bool namesQuery(QByteArrayView key)
{
    return key == "expr" || key == "expression" || key == "promql" || key.endsWith("query") || key.endsWith("Query");
}

bool standsInQuery(const Node &node)
{
    return namesQuery(nearestKeyed(node).key);
}

bool onlyDropsSeries(const Node &node)
{
    const Node &keyed = nearestKeyed(node);
    return keyed.key == "regex" && keyed.parent && (*keyed.parent)["action"].text == "drop";
}

QString labelsThatMatter(QByteArrayView query, QByteArrayView series)
{
    constexpr qsizetype longestQuery = 4000;
    const auto &metrics = Lexicon::get().metrics;
    const Fact *metric = metrics.value(series, metrics.value(metricStem(series)));
    const auto relabels = [](const FactState &one, const FactState &next) { return next.changesLabelsOf(one); };
    if (!metric || query.size() > longestQuery
        || std::ranges::adjacent_find(metric->states, relabels) == metric->states.end())
        return allLabels;
    QStringList known;
    for (const FactState &state : metric->states)
        known += state.labels.value_or(QString()).split(u',');
    QStringList labels;
    forEachWord(query, [&](QByteArrayView word) {
        if (const QLatin1StringView label(word); known.contains(label) && !labels.contains(label))
            labels.append(label);
    });
    if (query.contains("without") || !isAggregated({query.begin(), series.begin()}))
        labels.append(allLabels);
    return labels.join(u',');
}

} // namespace relscope
