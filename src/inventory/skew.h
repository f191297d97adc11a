#pragma once

#include "compare/comparison.h"
#include "inventory/inventory.h"

namespace relscope {

/// Programs of one version that the API server leaves too far behind on the way, or that are ahead of it.
struct SkewConflict {
    QString program;
    Line line;
    /// The nodes or objects that run it.
    QStringList where;
    /// The position in Comparison::hops of the first step that does not support it.
    int hop = 0;
    /// The lines that this step supports.
    Line oldest;
    Line newest;
    /// The later steps before which it must be upgraded again, if each time it is brought up to the server.
    QList<int> again;
    /// kubectl runs outside the cluster, and breaks nothing in it.
    bool isClient = false;

    bool isTooNew() const { return line > newest; }
    /// The same for every comparison that has this conflict.
    QString id() const;
};

/// Kubernetes' version skew policy, held against each step of an upgrade. The earliest come first.
QList<SkewConflict> skewConflicts(const Comparison &comparison, const Inventory &inventory);
/// Where the cluster runs another line than the comparison starts from, or a node does not tell its version.
Messages skewWarnings(const Comparison &comparison, const Inventory &inventory);
bool knowsVersionOfNodes(const Inventory &inventory);

} // namespace relscope
