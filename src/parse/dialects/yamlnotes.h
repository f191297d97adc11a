#pragma once

#include "parse/dialects/dialect.h"

namespace relscope {

/// One release as YAML: each key is a section, and each line or item below it a note.
bool isYamlNotes(const DialectInput &input);
Result<Converted> fromYamlNotes(const DialectInput &input);

/// The notes in a text, a list or a mapping, as the items of a Markdown list.
QString markdownItemsOf(const QJsonValue &value, const QString &label = {});

} // namespace relscope
