#pragma once

#include "inventory/watch.h"

namespace relscope {

/// For a project without facts, whose names may have any form: each name in a new note that needs action, may break or
/// deprecates something. None of them is certain, since the note may name it for another reason.
QList<Watch> watchesOfRiskyNotes(const Comparison &comparison);

} // namespace relscope
