#pragma once

#include "compare/offers.h"
#include "compare/trace.h"
#include "inventory/watch.h"
#include "report/jsontext.h"

namespace relscope {

// The JSON of subjects and facts, under the same contract as json.h.

JsonObject subjectJson(const Subject &subject);
JsonArray impactJson(const Comparison &comparison, const Query &query);
/// The members of a finding that say what happens to the name.
JsonObject watchJson(const Catalog &catalog, const Watch &watch);
JsonArray traceStepsJson(const Catalog &catalog, const Trace &trace);
JsonDocument offersJson(const Catalog &catalog, const Offers &offers, const Query &query);

} // namespace relscope
