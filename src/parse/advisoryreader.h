#pragma once

#include "changelog/release.h"

namespace relscope {

/// Whether a heading opens a CVE block.
bool isAdvisoryHeading(const QString &title);

/// Reads the affected and fixed versions and the rating from the text below such a heading.
Advisory readAdvisory(const QString &title, const QString &markdown);

} // namespace relscope
