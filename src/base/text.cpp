#include "base/text.h"

#include <ranges>

#include <QCryptographicHash>

namespace relscope {

bool mentions(QStringView text, QLatin1StringView word)
{
    constexpr char16_t lowerCase = 0x20;
    constexpr qsizetype stride = 16;
    const char16_t *units = text.utf16();
    const qsizetype last = word.size() - 1;
    const auto fits = [&](qsizetype start, qsizetype i) {
        return char16_t(units[start + i] | lowerCase) == char16_t(word.data()[i] | lowerCase);
    };
    for (qsizetype block = 0; block + last < text.size(); block += stride) {
        // A loop of fixed length without branches, which compilers turn into vector instructions.
        if (const qsizetype from = std::min(block, text.size() - last - stride); from >= 0) {
            char16_t hits = 0;
            for (qsizetype i = 0; i < stride; ++i)
                hits |= char16_t(char16_t(fits(from + i, 0)) & char16_t(fits(from + i, last)));
            if (hits == 0)
                continue;
        }
        for (qsizetype start = block; start < block + stride && start + last < text.size(); ++start) {
            if (std::ranges::all_of(std::views::iota(qsizetype(0), word.size()),
                                    [&](qsizetype i) { return fits(start, i); }))
                return true;
        }
    }
    return false;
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

QByteArrayView afterLines(QByteArrayView text, int count)
{
    for (; count > 0 && !text.isEmpty(); --count) {
        const qsizetype end = text.indexOf('\n');
        text = text.sliced(end < 0 ? text.size() : end + 1);
    }
    return text;
}

QString shortened(const QString &text, int length)
{
    QString line = text.simplified();
    if (line.size() <= length)
        return line;
    const qsizetype space = line.lastIndexOf(u' ', length - 1);
    line.truncate(space > length / 2 ? space : length - 1);
    if (!line.isEmpty() && line.back().isHighSurrogate())
        line.chop(1);
    return line + u'…';
}

QString digestOf(QByteArrayView text)
{
    constexpr qsizetype bytes = 6;
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).first(bytes).toHex());
}

QString toLabel(QStringView words)
{
    QString label;
    label.resize(words.size());
    QChar *const start = label.data();
    QChar *end = start;
    for (const QChar c : words) {
        if (c.isLetterOrNumber())
            *end++ = c >= u'a' && c <= u'z' ? c : c.toLower();
        else if (end != start && end[-1] != u'-')
            *end++ = u'-';
    }
    label.truncate(end - start - (end != start && end[-1] == u'-' ? 1 : 0));
    return label;
}

} // namespace relscope
