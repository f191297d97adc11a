#pragma once

#include "parse/dialects/dialect.h"
#include "parse/notebuilder.h"

namespace relscope {

/// Reads an upgrade guide. Each topic is one note of the version that it leads to, with all that stands below it.
/// `blocks` are those at the top of the file. What belongs to no version is left out.
void readGuide(const SourceLines &lines, const QList<Block> &blocks, const Converted &converted, ParsedFile &file);

/// Whether a page is a guide by its title, such as "Upgrading from 1.0 to 1.1", whatever its name.
bool isTitledAsGuide(const SourceLines &lines, const QList<Block> &blocks, const Converted &converted);

} // namespace relscope
