#pragma once

#include "analysis/comparison.h"
#include "models/recordmodel.h"
#include "models/scope.h"

namespace relscope {

/// What the detail pane shows. All text from a changelog in `html` has been escaped or made safe.
struct Detail {
    QString html;
    std::optional<SourceSpan> source;
    /// Whether the source lines are marked, or only shown.
    bool marked = true;
};

/// With a comparison, also what it inferred about the note.
Detail noteDetail(const Catalog &catalog, NoteIndex index, const Comparison *comparison = nullptr);
Detail recordDetail(const Catalog &catalog, const Record &record);
Detail scopeDetail(const Catalog &catalog, const Scope &scope);

QString htmlLink(const QString &label, const QString &url);

} // namespace relscope
