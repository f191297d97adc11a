#include "changelog/version.h"

#include "changelog/tr.h"

#include <QRegularExpression>

namespace relscope {

QString Line::text() const
{
    return u"%1.%2"_s.arg(majorNumber).arg(minorNumber);
}

std::optional<Version> Version::parse(QStringView text)
{
    static const QRegularExpression form(
        uR"(\A[vV]?(\d{1,15}(?:\.\d{1,15}){1,5})((?:[-~])"
        uR"(|\.?(?=[A-Za-z]))[0-9A-Za-z][0-9A-Za-z.-]{0,63})?(?:\+[\w.-]{1,64})?\z)"_s);
    static const QRegularExpression identifier(uR"((\d{1,15})|[A-Za-z]+)"_s);
    const auto match = form.matchView(text);
    if (!match.hasMatch())
        return std::nullopt;

    Version version;
    version.m_text = text.toString();
    for (const QStringView number : match.capturedView(1).tokenize(u'.'))
        version.m_numbers.append(number.toLongLong());
    for (const auto &part : identifier.globalMatchView(match.capturedView(2))) {
        if (part.hasCaptured(1))
            version.m_prerelease.append({{}, part.capturedView().toLongLong()});
        else
            version.m_prerelease.append({part.captured().toLower(), 0});
    }
    return version;
}

Version Version::named(const QString &name)
{
    Version version;
    version.m_text = name;
    return version;
}

bool Version::opensLine() const
{
    return isNumbered() && std::all_of(m_numbers.begin() + 2, m_numbers.end(), [](qint64 n) { return n == 0; });
}

Version Version::finalVersion() const
{
    if (!isPrerelease())
        return *this;
    Version result = *this;
    result.m_prerelease.clear();
    qsizetype end = 1;
    while (end < m_text.size() && (m_text[end].isDigit() || m_text[end] == u'.'))
        ++end;
    result.m_text.truncate(m_text[end - 1] == u'.' ? end - 1 : end);
    return result;
}

std::weak_ordering Version::operator<=>(const Version &other) const
{
    if (!isNumbered() || !other.isNumbered()) {
        if (isNumbered() != other.isNumbered())
            return other.isNumbered() <=> isNumbered();
        return m_text.compare(other.m_text) <=> 0;
    }
    for (qsizetype i = 0; i < std::max(m_numbers.size(), other.m_numbers.size()); ++i) {
        if (number(i) != other.number(i))
            return number(i) <=> other.number(i);
    }
    if (isPrerelease() != other.isPrerelease())
        return other.isPrerelease() <=> isPrerelease();
    return std::lexicographical_compare_three_way(
        m_prerelease.begin(), m_prerelease.end(), other.m_prerelease.begin(), other.m_prerelease.end(),
        [](const Identifier &a, const Identifier &b) {
            return a.word == b.word ? a.number <=> b.number : a.word.compare(b.word) <=> 0;
        });
}

} // namespace relscope
