#pragma once

#include "base/result.h"
#include "inventory/filecheck.h"
#include "inventory/filewalk.h"

namespace relscope {

/// The user's own files, checked against a comparison.
struct Audit {
    QStringList paths;
    /// What the upgrade brings comes first. Then certain ones, then the gravest, then by file and line.
    QList<Finding> findings;
    QStringList filesRead;
    QList<SkippedFile> skipped;
    /// Those of `paths` in which nothing could be read.
    QStringList unreadPaths;
    QSet<QString> namesSought;
    /// They name all that was not checked.
    Messages warnings;
};

using AuditPtr = std::shared_ptr<const Audit>;

/// Only reads. After a cancellation the result is incomplete and must be dropped.
Result<Audit> auditFiles(const Comparison &comparison, const QStringList &paths, const Progress &progress = {});

/// "binary"
Message causeOf(SkipReason reason);

} // namespace relscope
