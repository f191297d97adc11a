#pragma once

#include "compare/trace.h"

namespace relscope {

// The words of Impact and Trace, as plain text.

QString impactLabel(const Changelog &changelog, const Impact &impact);
/// The release, or the lines in one of which it happens.
QString impactRelease(const Changelog &changelog, const Impact &impact);
QString impactGroupTitle(const Impact &impact);
/// "Facts and a note", "Facts, in no note" or "Notes"
QString impactBasisLabel(const Impact &impact);
QString impactCaption(const Comparison &comparison);

/// For a trace that found nothing, and for one that found only text.
QString unknownSubjectText(const Trace &trace);
QString textSearchText(const Trace &trace);

} // namespace relscope
