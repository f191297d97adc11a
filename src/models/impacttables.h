#pragma once

#include "compare/trace.h"
#include "models/recordmodel.h"

namespace relscope {

RecordTable impactTable(const Comparison &comparison);
/// The steps of a trace by the facts.
RecordTable stepTable(const Catalog &catalog, const Trace &trace);

/// A name that links to its trace.
Cell traceCell(const QString &name);
Tone changeTone(SubjectChange change);
/// A new default is no idle mention, so it has a colour too.
Tone stepTone(const FactChange &change);

} // namespace relscope
