#pragma once

#include "inventory/audit.h"
#include "review/setup.h"

namespace relscope {

/// Decides what does not concern a user. Wrongly hiding a note is the costly mistake, so in doubt it stays.
class Relevance
{
public:
    /// `audit` may be null. Without a set-up, everything concerns the user.
    Relevance(const Comparison &comparison, const Audit *audit, std::optional<Setup> setup);

    /// Empty for what may concern the user.
    Message whySetAside(NoteIndex index) const;
    Message whySetAside(const CveOutcome &outcome) const;
    /// Where the set-up does not apply, or the inventory contradicts it.
    const Messages &warnings() const { return m_warnings; }

private:
    bool wouldBeInInventory(const Subject &subject) const;
    Message whyNotInInventory(NoteIndex index) const;

    const Catalog &m_catalog;
    const Audit *m_audit;
    std::optional<Setup> m_setup;
    Messages m_warnings;
};

/// A set-up that fits what is known, for the user to confirm.
struct SetupProposal {
    /// Nothing where there is no sign of who runs the control plane.
    std::optional<Setup::Cluster> cluster;
    Message whyCluster;
    /// The evidence for each of the extras that has some.
    QMap<Need, Message> extras;
};

/// `version` is From as the user gave it, and `audit` may be null.
SetupProposal proposeSetup(const QString &version, const Audit *audit);

} // namespace relscope
