#pragma once

#include "inventory/collect/uselog.h"

namespace relscope {

/// A word in a text, or a key.
struct Word {
    Spot spot;
    bool isKey = false;
    /// The key or the flag, without dashes, whose value it is or is part of.
    QByteArrayView holder;
    /// Null outside a command.
    const Owner *owner = nullptr;
};

/// Logs the curated facts that a word stands for: a volume type among volumes, a field below its keys, a value after
/// its flag, a label anywhere. Returns whether there was one.
bool logCurated(const Word &word, UseLog &log);

} // namespace relscope
