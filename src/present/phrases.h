#pragma once

#include "compare/comparison.h"

namespace relscope {

// Sentences that the window and the reports share, as plain text.

/// "Fetched 3 days ago"
QString ageText(const QDateTime &fetched);
/// The releases of `now` that `before` does not have, newest first.
QStringList newReleases(const Changelog &before, const Changelog &now);

/// "Upgrade from v1.31.4 to v1.34.2"
QString headline(const Comparison &comparison);
QString changeStatusTitle(const Comparison &comparison, ChangeStatus status);
QString changeStatusExplanation(const Comparison &comparison, ChangeStatus status);
/// "v1.31.4 → v1.32.9"
QString hopTitle(const Changelog &changelog, const Hop &hop);
/// What a hop sets back; empty when it sets nothing back.
QString hopSetbacks(const Changelog &changelog, const Hop &hop);
QString betterTargetAdvice(const Comparison &comparison);

/// What the comparison inferred about a change: its twins, its copies, what supersedes it.
QStringList remarksOn(const Comparison &comparison, const Change &change, bool withEvidence = true);
/// "v1.33.1 #131437"
QString noteReference(const Changelog &changelog, NoteIndex note);

/// "High (8.8)"; empty when not rated.
QString severityText(const Advisory &advisory);
QString fixedVersionsText(const Advisory &advisory);
QString cveTitle(const Comparison &comparison, const CveOutcome &outcome);
/// Why a CVE has its status, a line for each end.
QStringList cveReasons(const Comparison &comparison, const CveOutcome &outcome);
/// For the CVEs of which the target is safe, and whose advisories do not judge the start.
QString silentAdvisoriesTitle(const Comparison &comparison);
/// "Reopens CVE-1." Those in `unstated` are not said to be reopened, since the start may have them too.
QString setbackCvesText(const QStringList &ids, const QStringList &unstated);
QString securityDisclaimer();
QString breakingDisclaimer();
QString routineGatesTitle();
QString strayMarksTitle();

} // namespace relscope
