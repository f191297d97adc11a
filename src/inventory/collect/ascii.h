#pragma once

#include <QByteArrayView>

#include <algorithm>
#include <string_view>

namespace relscope {

// These run on every key and word of a dump, where a call into a library costs more than the comparison.

constexpr bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

constexpr bool isLower(char c)
{
    return c >= 'a' && c <= 'z';
}

constexpr bool isLetterOrDigit(char c)
{
    return isLower(c) || isUpper(c) || (c >= '0' && c <= '9');
}

constexpr char lowered(char c)
{
    return isUpper(c) ? char(c - 'A' + 'a') : c;
}

/// In any case. `ending` is in lower case.
constexpr bool endsWithWord(QByteArrayView text, std::string_view ending)
{
    return size_t(text.size()) >= ending.size()
        && std::equal(ending.rbegin(), ending.rend(), text.rbegin(),
                      [](char wanted, char c) { return wanted == lowered(c); });
}

} // namespace relscope
