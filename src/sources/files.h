#pragma once

#include "base/result.h"

#include <QIODevice>
#include <QStringList>

namespace relscope {

inline constexpr qint64 mebibyte = qint64(1024) * 1024;
inline constexpr qint64 maxFileSize = 64 * mebibyte;
inline constexpr qint64 maxSourceSize = 512 * mebibyte;

Failure sourceTooLarge(const QString &location);

/// What readFile() is likely to return, without reading it. 0 where that cannot be told.
qint64 expectedSize(const QString &path);

/// All that a device has, up to the limit. It reads in pieces, since a pipe or a packed file does not tell its size.
Result<QByteArray> readBounded(QIODevice &device, qint64 limit = maxFileSize);
bool isGzip(QByteArrayView bytes);
Result<QByteArray> unpackGzip(QByteArray packed, qint64 limit = maxFileSize);
/// A file's bytes, unpacked if they are gzip. "-" is standard input.
Result<QByteArray> readFile(const QString &path);

/// One name for each file or folder, whichever links and dots lead to it. It need not exist.
QString realPath(const QString &path);
/// Whether a path is `root` or below it, by their spelling.
bool liesWithin(const QString &path, const QString &root);
/// Standard input, a pipe or a device: what cannot be read a second time.
bool isStream(const QString &path);
/// Whether writing to `output` would replace the regular file that `input` reads. "-" is standard input.
bool isSameFile(const QString &output, const QString &input);

/// Goes on after a partial write, since only the next one tells why it stopped.
bool writeAll(QIODevice &device, QByteArrayView bytes);

/// Replaces a file in one step: a failure leaves what was there.
Status writeFile(const QString &path, const QByteArray &bytes);

} // namespace relscope
