#include "parse/upstreamlists.h"

#include "base/literals.h"
#include "base/text.h"
#include "parse/yamlvalue.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace relscope {
namespace {

std::optional<Line> lineStated(const QJsonValue &value)
{
    const auto version = Version::parse(value.toString());
    return version ? std::optional(version->line()) : std::nullopt;
}

QList<Fact> listedGates(const QJsonArray &entries, const Line &line)
{
    QList<Fact> gates;
    for (const auto &entryValue : entries) {
        const QJsonObject entry = entryValue.toObject();
        Fact gate{FactType::Gate, entry["name"_L1].toString()};
        for (const auto &specValue : entry["versionedSpecs"_L1].toArray()) {
            const QJsonObject spec = specValue.toObject();
            if (lineStated(spec["version"_L1]) > line)
                continue;
            const QString stage = spec["preRelease"_L1].toString().toLower();
            const bool deprecated = stage == "deprecated"_L1;
            gate.states = {{.standing = deprecated ? Standing::Deprecated : Standing::Present,
                            .stage = deprecated ? QString() : stage,
                            .defaultValue = spec["default"_L1].toString(),
                            .locked = spec["lockToDefault"_L1] == "true"_L1}};
        }
        if (!gate.states.isEmpty())
            gates.append(gate);
    }
    return gates;
}

/// As component-base/metrics does it since 1.35: the more stable a metric is, the longer it is still shown.
Standing standingOfMetric(const QJsonObject &entry, const QString &stability, const Line &line)
{
    const auto deprecated = lineStated(entry["deprecatedVersion"_L1]);
    if (!deprecated || *deprecated > line)
        return Standing::Present;
    const int linesShown = stability == "stable"_L1 ? 3 : stability == "beta"_L1 ? 1 : 0;
    return Line{deprecated->majorNumber, deprecated->minorNumber + linesShown} > line ? Standing::Deprecated
                                                                                      : Standing::Hidden;
}

QList<Fact> listedMetrics(const QJsonArray &entries, const Line &line)
{
    QList<Fact> metrics;
    for (const auto &entryValue : entries) {
        const QJsonObject entry = entryValue.toObject();
        QStringList parts{entry["namespace"_L1].toString(), entry["subsystem"_L1].toString(),
                          entry["name"_L1].toString()};
        parts.removeAll(QString());
        QStringList labels = entry["labels"_L1].toVariant().toStringList();
        labels.sort();
        const QString stability = entry["stabilityLevel"_L1].toString(u"alpha"_s).toLower();
        metrics.append({FactType::Metric,
                        parts.join(u'_'),
                        {},
                        {{.standing = standingOfMetric(entry, stability, line),
                          .stage = stability,
                          .labels = labels.join(u',')}}});
    }
    return metrics;
}

QList<Fact> listedApis(const QJsonArray &groups)
{
    QList<Fact> apis;
    for (const auto &groupValue : groups) {
        const QJsonObject group = groupValue.toObject();
        const QString name = group["metadata"_L1]["name"_L1].toString();
        for (const auto &versionValue : group["versions"_L1].toArray()) {
            const QJsonObject version = versionValue.toObject();
            const QString number = version["version"_L1].toString();
            // New alpha and beta APIs are off by default.
            const bool isOn = !number.contains("alpha"_L1) && !number.contains("beta"_L1);
            for (const auto &resource : version["resources"_L1].toArray())
                apis.append({FactType::Api,
                             name.isEmpty() ? number : name + u'/' + number,
                             resource.toObject().value("responseKind"_L1)["kind"_L1].toString(),
                             {{.defaultValue = isOn ? u"true"_s : u"false"_s}}});
        }
    }
    return apis;
}

bool isWellFormed(const Fact &fact)
{
    static const Pattern words(uR"(\A[\w./:,-]*\z)"_s);
    const FactState &state = fact.states.first();
    const QString defaultValue = state.defaultValue.value_or(u"true"_s);
    return !fact.name.isEmpty() && (defaultValue == "true"_L1 || defaultValue == "false"_L1)
        && words.match(fact.name + fact.scope + state.stage + state.labels.value_or(QString())).hasMatch();
}

QJsonArray yamlListIn(const QByteArray &text)
{
    const auto document = readYaml(text);
    return document ? document->toArray() : QJsonArray();
}

} // namespace

std::optional<FactList> readUpstreamList(FactType type, const Version &release, const QByteArray &text,
                                         const Facts &shipped)
{
    const QJsonArray entries =
        type == FactType::Api ? QJsonDocument::fromJson(text)["items"_L1].toArray() : yamlListIn(text);
    QList<Fact> facts = type == FactType::Gate ? listedGates(entries, release.line())
        : type == FactType::Metric             ? listedMetrics(entries, release.line())
                                               : listedApis(entries);
    const auto keyOf = [](const Fact &fact) { return std::tie(fact.name, fact.scope); };
    std::ranges::stable_sort(facts, {}, keyOf);
    facts.erase(std::ranges::unique(facts, {}, keyOf).begin(), facts.end());

    const FactLine coverage{release.line(), {}, {}, {type}};
    const auto expected = std::ranges::count_if(
        shipped.all(), [&](const Fact &fact) { return coverage.covers(fact) && fact.states.last().exists(); });
    const bool isWhole = 4 * facts.size() > 3 * expected;
    return isWhole && std::ranges::all_of(std::as_const(facts), isWellFormed)
        ? std::optional(FactList{type, release, facts})
        : std::nullopt;
}

} // namespace relscope
