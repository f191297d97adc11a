#pragma once

#include "changelog/result.h"

#include <QStringList>

namespace relscope {

inline constexpr qint64 mebibyte = qint64(1024) * 1024;
inline constexpr qint64 maxFileSize = 64 * mebibyte;
inline constexpr qint64 maxSourceSize = 512 * mebibyte;

/// The changelog files of a folder or a checkout, in natural order.
QStringList changelogFilesIn(const QString &folder);

/// A file's bytes, unpacked if they are gzip. "-" is standard input.
Result<QByteArray> readFile(const QString &path);

/// Replaces a file in one step: a failure leaves what was there.
Status writeFile(const QString &path, const QByteArray &bytes);

} // namespace relscope
