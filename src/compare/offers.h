#pragma once

#include "base/result.h"
#include "compare/factchanges.h"
#include "compare/textdiff.h"
#include "query/query.h"

namespace relscope {

/// One thing that either of two releases offers.
struct Offer {
    Fact fact;
    /// Left and right. Nothing where that release does not have it.
    std::array<std::optional<FactState>, 2> states;
    /// The state that a side may be in instead, where the facts have a gap.
    std::array<std::optional<FactState>, 2> pending;
    AlignedRow::State state = AlignedRow::State::Equal;
};

/// The flags of one program, or all gates, APIs or metrics.
struct OfferSection {
    FactType type = FactType::Flag;
    QString program;
    QList<Offer> offers;
};

struct Offers {
    ReleaseIndex left = 0;
    ReleaseIndex right = 0;
    QList<OfferSection> sections;
    Messages warnings;

    qsizetype count(AlignedRow::State state) const;
};

/// What two releases offer, aligned by name. It fails where a release has no facts. Words of the query match a thing's
/// name, its program or kind, and its stage and status; "flag:", "gate:", "metric:" and "api:" match names.
Result<Offers> offersOf(const Catalog &catalog, ReleaseIndex left, ReleaseIndex right, const Query &query = {});

} // namespace relscope
