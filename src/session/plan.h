#pragma once

#include "review/review.h"
#include "review/setup.h"
#include "session/planitem.h"

namespace relscope {

/// How findings are listed.
enum class FindingGrouping : quint8 { Change, Chart, File, Hop };
/// In the order of FindingGrouping.
QStringList groupingIds();

struct Plan;

/// A project that is planned along with the first one of a review.
struct MemberPlan {
    /// ProjectReview::key().
    QString key;
    /// As the catalogue or its notes call it, and as people do.
    QString name;
    QString title;
    /// As they were asked for.
    QString from;
    QString to;
    /// Null for an add-on that does not move, and while the notes are missing.
    std::shared_ptr<const Plan> plan;
    /// Why notes that the plan needs are missing.
    Message problem;
    /// The warnings of its plan that the first project does not have too.
    Messages caveats;
};

/// What an upgrade means for this user, as one list of items. The window, every report, JSON and --fail-on read it,
/// so they cannot disagree. It is a value, and cheap to copy.
struct Plan {
    struct Inputs {
        ComparisonPtr comparison;
        AuditPtr audit;
        Marks marks;
        /// Must be free of problems.
        Query filter;
        /// What the session knows was not checked or not applied.
        Messages warnings;
        FindingGrouping grouping = FindingGrouping::Change;
        std::optional<Setup> setup;
        ReviewDetails details;
        /// ProjectReview::seen.
        std::optional<QStringList> seen;
        /// Those of the plan before, which save work. May be null.
        MarkIndexPtr earlierMarks;
        AddonPlanPtr addons;
    };
    static Plan of(const Inputs &inputs);

    /// Null for the plan of no comparison, which has no items.
    ComparisonPtr comparison;
    /// Null unless the user's files were checked.
    AuditPtr audit;
    /// Null unless the project has add-ons, and something is known of the user's.
    AddonPlanPtr addons;
    /// The review's other projects, where this is the plan of the whole stack.
    QList<MemberPlan> members;
    MarkIndexPtr marks = std::make_shared<const MarkIndex>();
    /// The review's saved filter, which sets notes aside.
    Query filter;
    /// Who the user is, which sets notes and CVEs aside.
    std::optional<Setup> setup;
    ReviewDetails details;
    /// Narrows the lists of notes for the moment. It changes nothing about what there is to review.
    Query search;
    FindingGrouping grouping = FindingGrouping::Change;
    /// Notes in the order of the comparison, then conflicts of versions, findings, CVEs, tasks and add-ons.
    PlanItems items;
    /// The comparison's, without the CVEs that are set aside.
    QList<Hop> hops;
    /// All that limits the answer, and all that was not checked.
    Messages warnings;

    /// The plan of the whole stack. Its warnings name the members whose notes are missing.
    Plan withMembers(const QList<MemberPlan> &others) const;
    /// The plan that an item of the agenda belongs to: this one, or a member's.
    const Plan &planOf(const PlanItem &item) const
    {
        return item.member < 0 || members.isEmpty() ? *this : *members[item.member].plan;
    }
    /// Null where the review has no such project.
    const MemberPlan *member(const QString &key) const;
    /// The caveats of all members, each with its title.
    Messages memberWarnings() const;
    /// The titles of the members whose notes are missing.
    QStringList unreadMembers() const;

    Plan searchedFor(const Query &query) const;
    /// The filter and the search together.
    Query query() const;

    enum class Superseded : quint8 { Folded, Listed };
    /// The notes of one list that concern the user and match the search. A note folds under one that supersedes it
    /// only where that one is listed.
    PlanItems notes(ChangeStatus status, Superseded superseded = Superseded::Folded) const;
    /// The same notes, without a copy of each item.
    QList<NoteIndex> noteIndexes(ChangeStatus status, Superseded superseded = Superseded::Folded) const;
    /// Those of the new ones that have this urgency. Those that name something in the inventory come first, and what
    /// may break comes gravest first.
    PlanItems notes(Urgency urgency) const;
    /// The new notes that match the search and that the set-up sets aside, the most urgent first.
    PlanItems notesSetAside() const;
    /// Where the user has what a note names.
    QList<Coverage::Place> placesOf(NoteIndex note) const;
    /// Null for a note that is not of the comparison.
    const PlanItem *itemOf(NoteIndex note) const;
    PlanItems findings() const;
    PlanItems conflicts() const;
    PlanItems cves() const;
    PlanItems tasks() const;
    /// Whether an item is about an add-on that the platform would not support.
    bool isUnsupported(const PlanItem &item) const;
    /// Picks from all that is no note, the new notes that are not set aside and all that is to do, whatever the search.
    PlanItems work(const std::function<bool(const PlanItem &)> &wanted) const;
    /// All notes of one list that pass the filter and match the search, with those that the set-up sets aside.
    PlanItems notesWithSetAside(ChangeStatus status) const;
    struct SetAside {
        int byFilter = 0;
        int bySetup = 0;
    };
    /// Of the new notes, whatever the search.
    SetAside setAsideCount() const;

    const Finding &finding(const PlanItem &item) const { return audit->findings[item.ref.position]; }
    const SkewConflict &conflict(const PlanItem &item) const { return audit->conflicts[item.ref.position]; }
    const CveOutcome &cve(const PlanItem &item) const { return comparison->advisories[item.ref.position]; }
    const UpgradeStep &step(const PlanItem &item) const { return addons->steps[item.ref.position]; }
    /// Of a move or a decision.
    const AddonOutcome &addon(const PlanItem &item) const
    {
        return addons->addons[item.ref.type == ItemRef::Type::Step ? step(item).addon : item.ref.position];
    }
    /// A blank one for an item that has none.
    Mark markOn(const PlanItem &item) const { return marks->on(item.ref); }
    /// The notes to review that are still open, those most likely to hurt first.
    PlanItems gravestNotes() const;
    /// Marks that belong to no item. They are kept.
    QList<Mark> strayMarks() const;
    /// The same with those of the members, which name their project.
    QList<Mark> strayMarksOfAll() const;
    /// The new notes of all projects that a saved filter sets aside.
    int filteredOutCount() const;

    struct Tally {
        int reviewed = 0;
        int total = 0;
    };
    struct ReviewProgress {
        Tally actions;
        /// All else that is to be reviewed.
        Tally others;
        int todo = 0;

        int unreviewed() const { return actions.total - actions.reviewed + others.total - others.reviewed; }
    };
    ReviewProgress progress() const;
};

} // namespace relscope
