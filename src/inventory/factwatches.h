#pragma once

#include "inventory/watch.h"

namespace relscope {

/// What a change of the facts does to a use of the thing: one watch, or for a gate one for each value, or none where it
/// does nothing. `notes` are those that name the thing.
QList<Watch> watchesOfFact(const Comparison &comparison, const FactChange &change, const QList<NoteIndex> &notes);

} // namespace relscope
