#pragma once

#include "base/text.h"

namespace relscope {

/// In what way a note breaks something.
enum class BreakWay : quint8 { Removal, NewDefault, Validation, Rename, Minimum, Instruction, Behaviour };
inline constexpr int breakWayCount = 7;
/// The name in JSON and in the labels, such as "default".
QString breakWayId(BreakWay way);

/// A general way of saying that something breaks. A rule decides nothing: the model weighs it.
struct BreakRule {
    QByteArray name;
    /// Nothing for a rule that speaks against a break.
    std::optional<BreakWay> way;
    /// The pattern is only tried on a sentence with a word that starts with one of these.
    QByteArrayList cues;
    /// Its last group that matches is the evidence.
    Pattern pattern;
    /// What in the same sentence shows a harmless meaning.
    std::optional<Pattern> unless;
    /// It tells that a feature is turned on, which mostly only adds something.
    bool turnsOn = false;
};

const QList<BreakRule> &breakRules();

/// Whether a sentence tells of a fix, which describes the broken past in the words of a break.
bool tellsOfFix(QStringView sentence);

} // namespace relscope
