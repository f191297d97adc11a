#pragma once

#include "base/pattern.h"
#include "base/textsearch.h"

#include <QList>
#include <QSet>
#include <QString>

namespace relscope {

/// A stretch of a string, in UTF-16 units.
struct TextRange {
    int start = 0;
    int length = 0;

    static TextRange between(qsizetype start, qsizetype end) { return {int(start), int(end - start)}; }
    int end() const { return start + length; }
    bool operator==(const TextRange &) const = default;
};

template <typename T>
void appendUnique(QList<T> &list, const T &value)
{
    if (!list.contains(value))
        list.append(value);
}

/// Keeps the first of each value, in order.
template <typename T>
void removeRepeats(QList<T> &list)
{
    constexpr qsizetype few = 8;
    const auto isFirst = [&list](const T &value) { return &value == &*std::ranges::find(std::as_const(list), value); };
    if (list.size() <= few && std::ranges::all_of(std::as_const(list), isFirst))
        return;
    QSet<T> seen;
    QList<T> firsts;
    for (const T &value : std::as_const(list)) {
        if (!seen.contains(value)) {
            seen.insert(value);
            firsts.append(value);
        }
    }
    list = firsts;
}

template <typename T>
void sortWithoutRepeats(QList<T> &list)
{
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

QString capitalised(const QString &text);

/// The text after its first `count` lines.
QByteArrayView afterLines(QByteArrayView text, int count);

/// One line of at most `length` characters, cut at a word and ended with an ellipsis when too long.
QString shortened(const QString &text, int length);

/// Twelve hexadecimal digits that stand for a text, the same on every machine.
QString digestOf(QByteArrayView text);

/// "API Machinery" becomes "api-machinery".
QString toLabel(QStringView words);

} // namespace relscope
