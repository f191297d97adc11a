#pragma once

#include "analysis/query.h"
#include "report/report.h"

namespace relscope {

Report releaseListReport(const CatalogPtr &catalog);
Report releaseReport(const CatalogPtr &catalog, ReleaseIndex index);
/// `scope` says which notes were searched; empty for all.
Report noteListReport(const CatalogPtr &catalog, const QList<NoteIndex> &notes, const Query &query,
                      const QString &scope = {});

// Parts that other reports share.

/// A report with its title, its source and its filter, and nothing else yet.
Report startReport(const CatalogPtr &catalog, const QString &title, const Query &query = {});
Report::Item noteItem(const Changelog &changelog, NoteIndex index);
QList<Report::Block> warningBlocks(const QStringList &warnings);
/// "Feature (12)"
QString counted(const QString &title, qsizetype count);

} // namespace relscope
