#pragma once

#include "compare/history.h"
#include "compare/twins.h"

namespace relscope {

/// Which list of a comparison a change is in.
enum class ChangeStatus : quint8 { New, AlreadyHad, LeftBehind };

struct Twin {
    NoteIndex note = 0;
    TwinBasis basis = TwinBasis::SamePull;
    Message evidence;
};

struct Change {
    /// The wording that counts: the final release's, where there is one.
    NoteIndex note = 0;
    ChangeStatus status = ChangeStatus::New;
    /// The same change in other releases of the range, mostly pre-releases.
    QList<NoteIndex> copies;
    /// Where the old version has it. A new change can have reworded twins too: it is then only "similar".
    QList<Twin> twins;
    /// A pre-release lists it, and its final release, which is in the range too, does not.
    bool prereleaseOnly = false;
    std::optional<NoteIndex> supersededBy;
};

/// Sorts the notes that differ between two histories into new, already had and left behind.
QList<Change> changesBetween(const Catalog &catalog, const ReleaseSet &from, const ReleaseSet &to);

} // namespace relscope
