#pragma once

#include "present/messages.h"
#include "session/gate.h"

namespace relscope {

// Sentences about a review that the window, the reports and the command line share.

/// A mark's comment, with what other copies of the review decided.
QString commentText(const Mark &mark, Tongue tongue = Tongue::Users);
/// Text that a user wrote, as one paragraph of Markdown that keeps its line breaks.
QString linesMarkdown(const QString &text);
/// A mark's state, owner and comment as one such paragraph; empty when it has none of them.
QString markMarkdown(const Mark &mark, bool withState = true);
/// Says what a note read when it was marked; empty unless it has been reworded since.
QString rewordingRemark(const MarkIndex &marks, ItemRef item);
/// Where the thing of a mark stood: its release, or its file and object.
QString markPlace(const Mark &mark);
/// "9 of 14 reviewed · 2 to do"
QString progressText(const Plan &plan);
QString breachText(const Plan &plan, const GateVerdict::Breach &breach);

} // namespace relscope
