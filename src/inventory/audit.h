#pragma once

#include "inventory/coverage.h"
#include "inventory/inventory.h"
#include "inventory/skew.h"
#include "inventory/useidentity.h"
#include "inventory/watch.h"

namespace relscope {

/// A use of something that the upgrade changes.
struct Finding {
    /// Its `doubt` is this finding's.
    Watch what;
    /// Origin::path.
    QString file;
    /// Counted from 1. It is 0 for an object in a cluster.
    int line = 0;
    QString excerpt;
    UseIdentity identity;
    /// `identity` in short, the same wherever the checked folder lies. Uses that nothing tells apart share it.
    QString id;
    /// Its position in Inventory::origins.
    int origin = 0;
    /// Blank outside an object.
    UsedObject object;
    /// For an API, the kind that is used.
    QString scope;

    bool isCertain() const { return what.doubt.isEmpty(); }
};

/// What the user runs, checked against a comparison.
struct Audit {
    InventoryPtr inventory = std::make_shared<const Inventory>();
    /// What the upgrade brings comes first. Then certain ones, then the gravest, then by file and line.
    QList<Finding> findings;
    QList<SkewConflict> conflicts;
    QSet<QString> namesSought;
    /// They name all that was not checked.
    Messages warnings;
    Coverage coverage;

    const Origin &originOf(const Finding &finding) const { return inventory->origins[finding.origin]; }
};

using AuditPtr = std::shared_ptr<const Audit>;

/// It reads nothing.
Audit auditOf(const Comparison &comparison, const InventoryPtr &inventory);

} // namespace relscope
