#include "changelog/version.h"

#include "base/literals.h"
#include "base/pattern.h"

#include <QHash>

namespace relscope {

namespace {

/// dpkg's order: runs of digits as numbers, and "~" before everything, even the end.
std::strong_ordering compareTails(QStringView a, QStringView b)
{
    const auto rank = [](QStringView text) {
        return text.isEmpty() || text[0].isDigit() ? 0
            : text[0] == u'~'                      ? -1
                                                   : text[0].unicode() + (text[0].isLetter() ? 0 : 256);
    };
    const auto takeNumber = [](QStringView &text) {
        qsizetype digits = 0;
        while (digits < text.size() && text[digits].isDigit())
            ++digits;
        return std::exchange(text, text.sliced(digits)).first(digits).toULongLong();
    };
    while (!a.isEmpty() || !b.isEmpty()) {
        if (rank(a) != rank(b))
            return rank(a) <=> rank(b);
        if (rank(a) != 0) {
            a = a.sliced(1);
            b = b.sliced(1);
        } else if (const auto order = takeNumber(a) <=> takeNumber(b); order != 0) {
            return order;
        }
    }
    return std::strong_ordering::equal;
}

QList<qint64> numbersIn(QStringView dotted)
{
    QList<qint64> numbers;
    for (const QStringView number : dotted.tokenize(u'.'))
        numbers.append(number.toLongLong());
    return numbers;
}

/// "1.30" or "1.30.3", as most versions are, and as needs no pattern.
bool isOnlyNumbers(QStringView text)
{
    constexpr qsizetype longest = 12;
    const auto fits = [](QChar c) { return (c >= u'0' && c <= u'9') || c == u'.'; };
    return text.size() <= longest && std::ranges::all_of(text, fits) && text.contains(u'.') && !text.startsWith(u'.')
        && !text.endsWith(u'.') && !text.contains(u"..");
}

} // namespace

QString Line::text() const
{
    return (package.isEmpty() ? package : package + u'@') + (epoch > 0 ? u"%1:"_s.arg(epoch) : QString())
        + u"%1.%2"_s.arg(majorNumber).arg(minorNumber);
}

std::strong_ordering Line::operator<=>(const Line &other) const
{
    if (package != other.package)
        return package.isEmpty() || other.package.isEmpty() ? package.size() <=> other.package.size()
                                                            : other.package.compare(package) <=> 0;
    return std::tie(epoch, majorNumber, minorNumber) <=> std::tie(other.epoch, other.majorNumber, other.minorNumber);
}

std::optional<Version> Version::parse(QStringView text)
{
    static const Pattern form(
        uR"(\A(?:(@?[\w./-]{1,100})@)?[vV]?(\d{1,15}(?:\.\d{1,15}){1,5}))"
        uR"((?:([a-z]|[-.]?(?:post|p|patch)\.?\d+)|((?:[-~]|\.?(?=[A-Za-z]))[0-9A-Za-z][0-9A-Za-z.-]{0,63}))?)"
        uR"((?:\+[\w.-]{1,64})?\z)"_s);
    static const Pattern identifier(uR"((\d{1,15})|[A-Za-z]+)"_s);
    static const QHash<QString, QString> stages{{u"a"_s, u"alpha"_s}, {u"b"_s, u"beta"_s}, {u"dev"_s, u"_dev"_s}};
    if (const QStringView numbers = text.sliced(text.startsWith(u'v') ? 1 : 0); isOnlyNumbers(numbers)) {
        Version plain = named(text.toString());
        plain.m_numbers = numbersIn(numbers);
        return plain;
    }
    if (text.isEmpty())
        return std::nullopt;
    const auto match = form.matchView(text);
    if (!match.hasMatch())
        return std::nullopt;

    Version version;
    version.m_text = text.toString();
    version.m_package = match.captured(1);
    version.m_numbers = numbersIn(match.capturedView(2));
    version.m_tail = match.captured(3);
    // Java's projects end a release's number in such a word.
    static const Pattern isOut(uR"(\A[.-](?:Final|FINAL|RELEASE|GA)\z)"_s);
    const QStringView suffix = occursIn(match.capturedView(4), isOut) ? QStringView() : match.capturedView(4);
    for (const auto &part : identifier.globalMatchView(suffix)) {
        const QString word = part.hasCaptured(1) ? QString() : part.captured().toLower();
        version.m_prerelease.append({stages.value(word, word), part.capturedView(1).toLongLong()});
    }
    return version;
}

std::optional<Version> Version::parseDebian(QStringView text)
{
    static const Pattern form(uR"(\A(?:(\d{1,9}):)?(\d{1,15}(?:\.\d{1,15}){0,5})([\w.+~-]{0,100})\z)"_s);
    const auto match = form.matchView(text);
    if (!match.hasMatch())
        return std::nullopt;
    Version version;
    version.m_text = text.toString();
    version.m_epoch = match.capturedView(1).toLongLong();
    version.m_numbers = numbersIn(match.capturedView(2));
    version.m_numbers.resize(std::max<qsizetype>(version.m_numbers.size(), 2));
    version.m_tail = match.captured(3);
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
    result.m_tail.clear();
    qsizetype end = std::max(m_text.lastIndexOf(u'@'), m_text.indexOf(u':')) + 2;
    while (end < m_text.size() && (m_text[end].isDigit() || m_text[end] == u'.'))
        ++end;
    result.m_text.truncate(m_text[end - 1] == u'.' ? end - 1 : end);
    return result;
}

Version Version::withBuild() const
{
    Version result = *this;
    result.m_buildCounts = m_text.contains(u'+');
    return result;
}

Version Version::inPackage(const QString &package) const
{
    Version result = *this;
    result.m_package = package;
    result.m_text = (package.isEmpty() ? package : package + u'@') + m_text.section(u'@', -1);
    return result;
}

QStringView Version::countedBuild() const
{
    return m_buildCounts ? QStringView(m_text).sliced(m_text.indexOf(u'+') + 1) : QStringView();
}

std::weak_ordering Version::operator<=>(const Version &other) const
{
    const std::weak_ordering order = compareWithoutBuild(other);
    if (order != 0 || (!m_buildCounts && !other.m_buildCounts))
        return order;
    return compareTails(countedBuild(), other.countedBuild());
}

std::weak_ordering Version::compareWithoutBuild(const Version &other) const
{
    if (!isNumbered() || !other.isNumbered()) {
        if (isNumbered() != other.isNumbered())
            return other.isNumbered() <=> isNumbered();
        return m_text.compare(other.m_text) <=> 0;
    }
    if (m_epoch != other.m_epoch || m_package != other.m_package)
        return line() <=> other.line();
    for (qsizetype i = 0; i < std::max(m_numbers.size(), other.m_numbers.size()); ++i) {
        if (number(i) != other.number(i))
            return number(i) <=> other.number(i);
    }
    if (isPrerelease() != other.isPrerelease())
        return other.isPrerelease() <=> isPrerelease();
    if (m_tail != other.m_tail) {
        // The upstream part counts before the revision.
        const auto upstream = compareTails(m_tail.section(u'-', 0, 0), other.m_tail.section(u'-', 0, 0));
        return upstream != 0 ? upstream : compareTails(m_tail, other.m_tail);
    }
    return std::lexicographical_compare_three_way(
        m_prerelease.begin(), m_prerelease.end(), other.m_prerelease.begin(), other.m_prerelease.end(),
        [](const Identifier &a, const Identifier &b) {
            return a.word == b.word ? a.number <=> b.number : a.word.compare(b.word) <=> 0;
        });
}

} // namespace relscope
