#pragma once

#include "base/result.h"
#include "parse/draft.h"

#include <functional>

namespace relscope {

/// The lines of which some files have a release, each with whether one of them is a patch.
using KnownLines = QMap<Line, bool>;
void addLinesOf(const ParsedFile &file, KnownLines &lines);

/// The line of a branch such as "release-v3.29", "v1.16" or "stable/2.x"; nothing for any other.
std::optional<Line> lineOfBranch(const QString &branch);

/// Whether a file of a release branch can have notes of that branch's line.
bool mayBeOfLine(const FileChoice &file, const Line &line);

/// Reads one branch's files, and tells whether they have a release of its line.
using BranchReader = std::function<Result<bool>(const QString &branch, const Line &line)>;

/// Reads the newest release branches whose patches the known files lack. A project that keeps no notes there costs
/// two tries.
Status joinReleaseBranches(const QStringList &branches, const KnownLines &known, const BranchReader &read);

/// Whether a branch's file has a release of the line that is worth adding.
bool addsToLine(const ParsedFile &file, const Line &line, const KnownLines &known);

/// The newest of the tags, if at least two of their lines lie beyond a version.
QString tagLinesBeyond(const QStringList &tags, const Version &version);

} // namespace relscope
