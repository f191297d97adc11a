#include "base/textsearch.h"

#include <bit>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace relscope {
namespace {

#ifdef __SSE2__
/// Tests sixteen places at a time for a word's first and last character.
template <typename Unit>
class EndsFinder
{
public:
    static constexpr qsizetype stride = 16;

    EndsFinder(Unit first, Unit last, qsizetype distance, Unit ignored)
        : m_first(spread(first))
        , m_last(spread(last))
        , m_ignored(spread(ignored))
        , m_distance(distance)
    {
    }

    /// A bit for each place from `units` on that has both.
    uint hitsFrom(const Unit *units) const
    {
        if constexpr (sizeof(Unit) == 1)
            return uint(_mm_movemask_epi8(lanesFrom(units)));
        else
            return uint(_mm_movemask_epi8(_mm_packs_epi16(lanesFrom(units), lanesFrom(units + (stride / 2)))));
    }

private:
    static __m128i spread(Unit unit)
    {
        return sizeof(Unit) == 1 ? _mm_set1_epi8(char(unit)) : _mm_set1_epi16(short(unit));
    }

    __m128i lanesWith(const Unit *units, __m128i wanted) const
    {
        const __m128i read = _mm_or_si128(_mm_loadu_si128(reinterpret_cast<const __m128i *>(units)), m_ignored);
        return sizeof(Unit) == 1 ? _mm_cmpeq_epi8(read, wanted) : _mm_cmpeq_epi16(read, wanted);
    }

    __m128i lanesFrom(const Unit *units) const
    {
        return _mm_and_si128(lanesWith(units, m_first), lanesWith(units + m_distance, m_last));
    }

    __m128i m_first;
    __m128i m_last;
    __m128i m_ignored;
    qsizetype m_distance;
};
#endif

/// Characters count as equal if they are once the bits of `ignored` are set in both.
template <typename Unit>
qsizetype firstPlaceOf(const Unit *units, qsizetype size, QByteArrayView word, Unit ignored)
{
    if (word.isEmpty())
        return 0;
    const qsizetype last = word.size() - 1;
    const qsizetype starts = size - last;
    const auto wanted = [&](qsizetype i) { return Unit(uchar(word.data()[i]) | ignored); };
    const auto standsAt = [&](qsizetype start) {
        qsizetype i = 0;
        while (i <= last && Unit(units[start + i] | ignored) == wanted(i))
            ++i;
        return i > last;
    };
#ifdef __SSE2__
    if (constexpr qsizetype stride = EndsFinder<Unit>::stride; starts >= stride) {
        const EndsFinder<Unit> finder(wanted(0), wanted(last), last, ignored);
        for (qsizetype next = 0; next < starts; next += stride) {
            const qsizetype block = std::min(next, starts - stride);
            for (uint hits = finder.hitsFrom(units + block); hits != 0; hits &= hits - 1) {
                if (const qsizetype start = block + std::countr_zero(hits); standsAt(start))
                    return start;
            }
        }
        return -1;
    }
#endif
    for (qsizetype start = 0; start < starts; ++start) {
        if (standsAt(start))
            return start;
    }
    return -1;
}

} // namespace

qsizetype firstMention(QStringView text, QLatin1StringView word)
{
    constexpr char16_t lowerCase = 0x20;
    return firstPlaceOf(text.utf16(), text.size(), word, lowerCase);
}

bool holds(QStringView text, QLatin1StringView part)
{
    return firstPlaceOf(text.utf16(), text.size(), part, u'\0') >= 0;
}

bool holds(QByteArrayView text, QByteArrayView part)
{
    return firstPlaceOf(text.data(), text.size(), part, '\0') >= 0;
}

bool hasWord(QStringView text, QStringView word)
{
    for (qsizetype start = text.indexOf(word); start >= 0; start = text.indexOf(word, start + 1)) {
        QStringView rest = text.sliced(start + word.size());
        rest = rest.sliced(rest.startsWith(u"es") ? 2 : rest.startsWith(u's') ? 1 : 0);
        if ((start == 0 || !text[start - 1].isLetter()) && (rest.isEmpty() || !rest.front().isLetter()))
            return true;
    }
    return false;
}

} // namespace relscope
