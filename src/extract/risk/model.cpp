#include "extract/risk/model.h"

#include "base/literals.h"
#include "base/resources.h"
#include <cmath>

namespace relscope {

QString needId(Need need)
{
    constexpr std::array ids{"control-plane"_L1, "kubeadm"_L1, "windows"_L1, "alpha"_L1, "developer"_L1};
    return ids.at(size_t(need));
}

const RiskModel &RiskModel::shipped()
{
    static const RiskModel model(resourceBytes(u":/data/risk-model.tsv"_s));
    return model;
}

RiskModel::RiskModel(QByteArrayView table)
{
    const auto take = [](QByteArrayView &rest, char separator) {
        const QByteArrayView first(rest.begin(), std::ranges::find(rest, separator));
        rest = rest.mid(first.size() + 1);
        return first;
    };
    m_weights.reserve(table.count('\n'));
    while (!table.isEmpty()) {
        QByteArrayView line = take(table, '\n');
        if (line.startsWith('#'))
            continue;
        for (qint16 &weight : m_weights[featureId(take(line, '\t'))]) {
            const QByteArrayView text = take(line, '\t');
            weight = text.isEmpty() ? qint16(0) : text.toShort();
        }
    }
}

RiskModel::Outputs RiskModel::judge(const std::vector<Feature> &features) const
{
    Outputs sums{};
    for (const Feature &feature : features) {
        if (const auto weights = m_weights.constFind(feature.id); weights != m_weights.cend())
            std::ranges::transform(sums, *weights, sums.begin(), [&feature](float sum, qint16 weight) {
                return sum + (float(weight) * feature.value);
            });
    }
    std::ranges::transform(sums, sums.begin(), [](float sum) { return 1 / (1 + std::exp(-sum / 100)); });
    return sums;
}

TextRange RiskModel::weightiestPlace(const std::vector<Feature> &features) const
{
    // A short word by itself, such as "need", explains nothing.
    constexpr int shortestEvidence = 7;
    std::pair<float, TextRange> best;
    for (const Feature &feature : features) {
        const float weight = float(m_weights.value(feature.id).at(riskOutput)) * feature.value;
        if (feature.place.length >= shortestEvidence && weight > best.first)
            best = {weight, feature.place};
    }
    return best.second;
}

} // namespace relscope
