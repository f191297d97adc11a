#pragma once

#include "extract/risk/model.h"

namespace relscope {

/// Who the user is, as far as that decides which of Kubernetes' notes concern them.
struct Setup {
    enum class Cluster : quint8 { Managed, Kubeadm, SelfRun };

    Cluster cluster = Cluster::Managed;
    /// needBit() of those among setupExtras that the user has.
    uint extras = 0;

    /// "managed,windows"
    static std::optional<Setup> parse(const QString &text);
    QString text() const;
    /// needBit() of each Need that the user meets.
    uint needsMet() const;
    bool operator==(const Setup &) const = default;
};

inline constexpr std::array setupExtras{Need::Windows, Need::Alpha, Need::Developer};
/// In the order of Setup::Cluster.
QStringList clusterIds();

} // namespace relscope
