#pragma once

#include <QString>

#include <algorithm>

namespace relscope {

/// Where a text first holds a lower-case ASCII word in any case, or -1.
qsizetype firstMention(QStringView text, QLatin1StringView word);

/// Far cheaper than a pattern, so it guards them on hot paths.
inline bool mentions(QStringView text, QLatin1StringView word)
{
    return firstMention(text, word) >= 0;
}

inline bool mentionsAny(QStringView text, std::initializer_list<QLatin1StringView> words)
{
    return std::ranges::any_of(words, [text](QLatin1StringView word) { return mentions(text, word); });
}

/// As contains(), without the table that Qt builds for each search.
bool holds(QStringView text, QLatin1StringView part);
bool holds(QByteArrayView text, QByteArrayView part);

/// For loops over characters, in which a string's contains() costs ten times as much.
constexpr bool isOneOf(QChar c, std::string_view ascii)
{
    return std::ranges::any_of(ascii, [c](char each) { return c.unicode() == char16_t(each); });
}

/// Whether a text has a word by itself, in the singular or the plural.
bool hasWord(QStringView text, QStringView word);

} // namespace relscope
