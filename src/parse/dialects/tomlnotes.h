#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// One release as TOML: its texts of several lines, and its tables of notes and breaking changes.
bool isTomlNotes(const DialectInput &input);
Result<Converted> fromTomlNotes(const DialectInput &input);

} // namespace relscope
