#pragma once

#include "compare/offers.h"
#include "compare/trace.h"
#include "report/report.h"

namespace relscope {

// The parts of reports that show facts.

QList<Report::Block> impactBlocks(const Comparison &comparison, const Query &query);
Report traceReport(const CatalogPtr &catalog, const Trace &trace);
/// It lists what differs. With a query it lists all that matches.
Report offersReport(const CatalogPtr &catalog, const Offers &offers, const Query &query);

/// "removed", as JSON and CSV have it.
QString offerChangeId(const Offer &offer);

} // namespace relscope
