#pragma once

#include "compare/changes.h"

namespace relscope {

enum class Exposure : quint8 { Safe, Affected, NotStated };

QString exposureId(Exposure exposure);

struct Verdict {
    Exposure exposure = Exposure::NotStated;
    /// Which statement of the advisory decides it.
    Message reason;
    /// The advisory lists this version as both affected and fixed.
    bool conflict = false;
};

/// Whether a version is affected, as far as an advisory says.
Verdict judge(const Advisory &advisory, const Version &version);

/// Most pressing first.
enum class CveStatus : quint8 { Reopened, Introduced, LeftBehind, Open, Fixed, Mentioned, Unknown, Unaffected };

QString cveStatusId(CveStatus status);

/// Whether the upgrade makes things worse.
bool isSetback(CveStatus status);

struct CveOutcome {
    QString id;
    CveStatus status = CveStatus::Unknown;
    /// Absent when only notes name the CVE.
    std::optional<Advisory> advisory;
    Verdict from;
    Verdict to;
    /// Where the target is not safe: the lowest listed fix above it.
    std::optional<Version> nearestSafe;
    /// The notes of the range that name it.
    QList<NoteIndex> notes;

    /// Its advisory judges the target but says nothing of the start, which may well be affected.
    bool isSilentOnStart() const
    {
        return advisory && from.exposure == Exposure::NotStated && to.exposure != Exposure::NotStated;
    }
};

/// Every CVE block of a source, once. Where branches repeat a block, their lists are joined.
QList<Advisory> allAdvisories(const Changelog &changelog);

/// Judges every advisory against both versions, and adds the CVEs that only the notes of `changes` name.
QList<CveOutcome> compareAdvisories(const Catalog &catalog, const Version &from, ReleaseIndex to,
                                    const ReleaseSet &toHistory, const QList<Change> &changes);

} // namespace relscope
