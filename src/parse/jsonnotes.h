#pragma once

#include "base/result.h"
#include "parse/draft.h"

namespace relscope {

/// Reads Kubernetes' JSON notes, an object keyed by pull request. The file's name gives the release.
Result<ParsedFile> readJsonNotes(SourceFile source);

/// Gives a Markdown note what only the JSON note of the same pull request knows.
void enrich(Note &note, const Note &jsonNote);

} // namespace relscope
