#pragma once

#include "support/fixtures.h"

namespace relscope::test {

/// Writes ten copies of a folder's changelogs, each with its own versions, pull requests and words.
void writeTenfold(const QString &source, const Folder &target);

} // namespace relscope::test
