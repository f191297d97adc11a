#pragma once

#include "extract/risk/model.h"

namespace relscope {

/// Relscope's own judgement of whether a note may break something that users rely on, and for whom.
struct Breakage {
    enum class Tier : quint8 { Unlikely, WorthALook, MayBreak };

    /// From 0 to 1.
    float risk = 0;
    Tier tier = Tier::Unlikely;
    /// These two say nothing of a note that is unlikely to break.
    BreakWay way = BreakWay::Behaviour;
    /// The words that suggest it, as places in the note's text.
    QList<TextRange> evidence;
    /// It concerns only Go or plugin authors, or says that no action is needed.
    bool sparesOperators = false;
    /// All that goes is the gate of a feature that graduated long before.
    bool routine = false;
    /// Nothing in it reads as a break, except that names go.
    bool onlyRemoves = false;
    /// Whom it concerns; see RiskModel. A note of a project without set-ups concerns everyone.
    std::array<float, needCount> needs{};
    std::array<float, needsOfClusters.size()> concerns{1, 1, 1};
    /// `risk`, and a little more for what hurts more.
    float rank = 0;

    bool mayBreak() const { return tier == Tier::MayBreak; }
    /// The likeliest of the needs that a user lacks, if the note is unlikely to concern them. `met` has
    /// needBit() of each that they have.
    std::optional<Need> unmetNeed(uint met) const;
    /// For sorting. Higher is graver, and what spares operators is below all else.
    std::pair<bool, float> gravity(float bonus = 0) const { return {!sparesOperators, rank + bonus}; }
};

Breakage judgeBreakage(const Catalog &catalog, NoteIndex index, const RiskModel &model = RiskModel::shipped());

QStringList evidenceTexts(const Note &note, const Breakage &breakage);
/// "removed, no longer supported"
QString evidenceWords(const Note &note, const Breakage &breakage);

} // namespace relscope
