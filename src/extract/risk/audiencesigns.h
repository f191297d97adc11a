#pragma once

#include "extract/risk/features.h"

namespace relscope {

/// How the names of these features start. Only the outputs about whom a note concerns weigh them.
inline constexpr QByteArrayView audienceSignPrefix = "for:";

/// What the profile and the facts tell of whom a note concerns. They cost more than the other features, so they are
/// only read for a note that may need attention.
std::vector<Feature> audienceSignsOf(const Catalog &catalog, NoteIndex index,
                                     QHash<quint64, QByteArray> *names = nullptr);

} // namespace relscope
