#pragma once

#include "changelog/note.h"

#include <QStringList>

namespace relscope {

/// A pull request as a credit names it. The two numbers differ where someone mistyped one.
struct CreditedPull {
    int label = 0;
    int address = 0;
};

/// "([#123](…), [@name](…)) [SIG Node]" in any of the ways in which it has been written.
struct Credit {
    TextRange range;
    QList<CreditedPull> pulls;
    QStringList authors;
    QStringList sigs;
    /// A linked pull request with its author. Beside such a credit, looser ones are references.
    bool complete = false;
    /// Commits, and pull requests of other projects.
    QList<Link> links;
};

/// Finds credits in raw Markdown, so also where a parser would see code or HTML.
/// `repositoryPath` ("owner/name") tells the project's own pull requests from those of others, which are a credit
/// only `withQuoted`.
QList<Credit> findCredits(QStringView markdown, QStringView repositoryPath, bool withQuoted = false);

} // namespace relscope
