#pragma once

#include <QtGlobal>

namespace relscope {

// FNV-1a, which for a short word takes less than a call of qHash(), and is the same on every processor.

inline constexpr quint64 fnvStart = 14695981039346656037ULL;

constexpr quint64 fnvContinued(quint64 hash, quint64 part)
{
    constexpr quint64 prime = 1099511628211ULL;
    return (hash ^ part) * prime;
}

} // namespace relscope
