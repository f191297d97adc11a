#include "review/setup.h"

#include "base/literals.h"

namespace relscope {

QStringList clusterIds()
{
    return {u"managed"_s, u"kubeadm"_s, u"self-run"_s};
}

std::optional<Setup> Setup::parse(const QString &text)
{
    Setup setup;
    int clusters = 0;
    for (const QString &part : text.split(u',')) {
        const QString word = part.trimmed().toLower();
        if (const auto *extra = std::ranges::find(setupExtras, word, needId); extra != setupExtras.end()) {
            setup.extras |= needBit(*extra);
            continue;
        }
        if (!clusterIds().contains(word))
            return std::nullopt;
        setup.cluster = Cluster(clusterIds().indexOf(word));
        ++clusters;
    }
    return clusters == 1 ? std::optional(setup) : std::nullopt;
}

QString Setup::text() const
{
    QStringList words{clusterIds().at(int(cluster))};
    for (const Need extra : setupExtras) {
        if ((extras & needBit(extra)) != 0)
            words.append(needId(extra));
    }
    return words.join(u',');
}

uint Setup::needsMet() const
{
    const auto &[managed, selfRun, kubeadm] = needsOfClusters;
    return extras | (cluster == Cluster::Managed ? managed : cluster == Cluster::Kubeadm ? kubeadm : selfRun);
}

} // namespace relscope
