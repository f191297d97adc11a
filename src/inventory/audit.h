#pragma once

#include "base/literals.h"
#include "base/result.h"
#include "inventory/filecheck.h"

namespace relscope {

/// The user's own files, checked against a comparison.
struct Audit {
    QStringList paths;
    /// Certain ones first, then the gravest, then by file and line.
    QList<Finding> findings;
    int filesRead = 0;
    /// Binary, huge or unreadable files, documentation, and links that lead in a circle.
    int filesSkipped = 0;
    int namesSought = 0;
    Messages warnings;
};

using AuditPtr = std::shared_ptr<const Audit>;

/// Only reads. After a cancellation the result is incomplete and must be dropped.
Result<Audit> auditFiles(const Comparison &comparison, const QStringList &paths, const Progress &progress = {});

/// A user's file as UTF-8; nothing when it is binary, huge or unreadable.
std::optional<QByteArray> readUserFile(const QString &path);

} // namespace relscope
