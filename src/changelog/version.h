#pragma once

#include <QList>
#include <QString>

#include <compare>
#include <optional>

namespace relscope {

/// The first two numbers of a version: the branch that its patches share.
struct Line {
    qint64 majorNumber = 0;
    qint64 minorNumber = 0;

    QString text() const;
    auto operator<=>(const Line &) const = default;
};

/// A version as written, ordered by its numbers. "v1.2", "1.2" and "1.2.0" are equal.
class Version
{
public:
    Version() = default;

    /// Reads "v1.30.3", "1.30", "2.0.0rc1" or "1.0.0-beta.10+build". All of `text` must be the version.
    static std::optional<Version> parse(QStringView text);
    /// A release without a number, such as "Unassigned". It is newer than every numbered one.
    static Version named(const QString &name);

    const QString &text() const { return m_text; }
    bool isNumbered() const { return !m_numbers.isEmpty(); }
    /// How many numbers were written: 2 for "1.30".
    int precision() const { return int(m_numbers.size()); }
    bool isPrerelease() const { return !m_prerelease.isEmpty(); }
    Line line() const { return {number(0), number(1)}; }
    qint64 patch() const { return number(2); }
    /// Whether this is x.y.0 or one of its pre-releases.
    bool opensLine() const;
    /// v1.30.0 for v1.30.0-rc.1.
    Version finalVersion() const;

    std::weak_ordering operator<=>(const Version &other) const;
    bool operator==(const Version &other) const { return (*this <=> other) == 0; }

private:
    /// A word or, when `word` is empty, a number: "rc.1" has one of each.
    struct Identifier {
        QString word;
        qint64 number = 0;
    };

    qint64 number(qsizetype index) const { return m_numbers.value(index); }

    QString m_text;
    QList<qint64> m_numbers;
    QList<Identifier> m_prerelease;
};

} // namespace relscope
