#pragma once

#include "models/recordmodel.h"
#include "models/scope.h"
#include "session/plan.h"

namespace relscope {

/// What the detail pane shows. All text from a changelog in `html` has been escaped or made safe.
struct Detail {
    QString html;
    std::optional<SourceSpan> source;
    /// Whether the source lines are marked, or only shown.
    bool marked = true;
    /// Words of the text that are highlighted.
    QStringList evidence;
};

/// With a plan, also what the comparison inferred about the note, and its mark.
Detail noteDetail(const Catalog &catalog, NoteIndex index, const Plan *plan = nullptr);
Detail recordDetail(const Catalog &catalog, const Record &record, const Mark &mark);
Detail scopeDetail(const Catalog &catalog, const Scope &scope);

QString htmlLink(const QString &label, const QString &url);

} // namespace relscope
