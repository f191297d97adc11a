#pragma once

#include "extract/risk/features.h"

namespace relscope {

/// What it takes for a note to concern someone, beyond running workloads on Linux nodes.
enum class Need : quint8 { ControlPlane, Kubeadm, Windows, Alpha, Developer };
inline constexpr int needCount = 5;
constexpr uint needBit(Need need)
{
    return 1U << int(need);
}
/// The name in the labels, such as "control-plane".
QString needId(Need need);

/// The needs that a managed, a self-run and a kubeadm cluster meet by themselves.
inline constexpr std::array needsOfClusters{0U, needBit(Need::ControlPlane),
                                            needBit(Need::ControlPlane) | needBit(Need::Kubeadm)};

/// Logistic regressions over the same features. They tell whether a note breaks something, whether in each BreakWay,
/// whether each Need is among what makes it concern someone, and whether it concerns each of needsOfClusters.
class RiskModel
{
public:
    static constexpr int riskOutput = 0;
    static constexpr int outputOf(BreakWay way) { return 1 + int(way); }
    static constexpr int outputOf(Need need) { return 1 + breakWayCount + int(need); }
    static constexpr int firstClusterOutput = 1 + breakWayCount + needCount;
    static constexpr int outputCount = firstClusterOutput + int(needsOfClusters.size());
    using Outputs = std::array<float, outputCount>;

    /// The one in resources/data/risk-model.tsv, which scripts/train-risk writes.
    static const RiskModel &shipped();

    /// Each line is a feature's name and its weights in hundredths, with tabs between them. A weight of 0 is left out.
    explicit RiskModel(QByteArrayView table);

    /// Each from 0 to 1.
    Outputs judge(const std::vector<Feature> &features) const;
    /// The words that weigh most for a break; empty when none does.
    TextRange weightiestPlace(const std::vector<Feature> &features) const;

private:
    QHash<quint64, std::array<qint16, outputCount>> m_weights;
};

} // namespace relscope
