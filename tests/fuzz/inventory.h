#pragma once

#include <QByteArray>

namespace relscope::test {

/// One of the user's files, under each of the names that pick another reader.
void fuzzUserFile(const QByteArray &bytes);
/// The same bytes inside a Helm release, and as a packed archive.
void fuzzPacked(const QByteArray &bytes);
void fuzzSnapshot(const QByteArray &bytes);

} // namespace relscope::test
