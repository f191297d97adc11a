#pragma once

#include "compare/offers.h"
#include "compare/trace.h"
#include "inventory/audit.h"

namespace relscope {

// The words for facts and for what rests on them, as plain text unless a name says otherwise.

QString factTypeLabel(FactType type);
/// "Flag of kubectl get", "API of CronJob" or "Volume type". The fact may be absent.
QString kindText(const Subject &subject, const std::optional<FactChange> &fact);

/// "1.26", "1.26–1.29" where the facts have a gap, or "1.20 or earlier".
QString whenText(const FactState &state);
/// "GA, locked to true"
QString stateText(FactType type, const FactState &state);
/// "Promoted to beta, on by default" or "Default 40s → 50s"
QString stepText(FactType type, const std::optional<FactState> &before, const FactState &after);
/// "Measured on v1.32.3"
QString knownText(const Facts &facts, const FactState &state);
/// A Markdown list with a line for each step, and how it is known.
QString stepsMarkdown(const Facts &facts, const FactChange &change);

QString impactLabel(const Changelog &changelog, const Impact &impact);
/// The release, or the lines in one of which it happens.
QString impactRelease(const Changelog &changelog, const Impact &impact);
QString impactGroupTitle(const Impact &impact);
/// "Facts and notes", "No note" or "Notes only"
QString impactBasisLabel(const Impact &impact);
QString impactCaption(const Comparison &comparison);
QString contradictionText(const Changelog &changelog, NoteIndex note);

QString effectLabel(Effect effect);
/// "Certain", "Possible", or the title of those that are carried forward.
QString findingGroupTitle(const Finding &finding);
/// The release, or the lines in one of which it happens.
QString findingRelease(const Changelog &changelog, const Watch &watch);
/// "Removed" or "Locked to true"
QString findingChangeLabel(const Watch &watch);
/// "`--old` (Flag of kubelet): **Removed** in v1.2.0. Use `--new`."
QString findingMarkdown(const Changelog &changelog, const Watch &watch);
/// How a finding is known.
QString findingBasisText(const Catalog &catalog, const Watch &watch);

/// For a trace that found nothing, and for one that found only text.
QString unknownSubjectText(const Trace &trace);
QString textSearchText(const Trace &trace);

QString offerSectionTitle(const OfferSection &section);
/// "get --output", "batch/v1 CronJob" or a plain name.
QString offerName(const Fact &fact);
/// What one side has, such as "beta, on by default"; empty when there is nothing to say of it.
QString offerText(const Offer &offer, size_t side);

} // namespace relscope
