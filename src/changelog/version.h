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
    /// Debian's, which outranks the numbers.
    qint64 epoch = 0;
    /// In a monorepo.
    QString package;

    QString text() const;
    bool sharesNumbering(const Line &other) const { return package == other.package && epoch == other.epoch; }
    /// Packages come in the order that makes them alphabetical in a list of the newest first.
    std::strong_ordering operator<=>(const Line &other) const;
    bool operator==(const Line &) const = default;
};

/// A version as written, ordered by its numbers. "v1.2", "1.2" and "1.2.0" are equal.
class Version
{
public:
    Version() = default;

    /// Reads "v1.30.3", "1.30", "2.0.0rc1", "pkg@1.2.0" or "1.0.0-beta.10+build". All of `text` must be the version.
    static std::optional<Version> parse(QStringView text);
    /// "1:2.3-1~b1", ordered as dpkg orders it.
    static std::optional<Version> parseDebian(QStringView text);
    /// A release without a number, such as "Unassigned". It is newer than every numbered one.
    static Version named(const QString &name);

    const QString &text() const { return m_text; }
    bool isNumbered() const { return !m_numbers.isEmpty(); }
    /// How many numbers were written: 2 for "1.30".
    int precision() const { return int(m_numbers.size()); }
    bool isPrerelease() const { return !m_prerelease.isEmpty() || m_tail.startsWith(u'~'); }
    const QString &package() const { return m_package; }
    Line line() const { return {number(0), number(1), m_epoch, m_package}; }
    qint64 patch() const { return number(2); }
    /// Whether this is x.y.0 or one of its pre-releases.
    bool opensLine() const;
    /// v1.30.0 for v1.30.0-rc.1.
    Version finalVersion() const;

    /// The same, but apart from those with another "+build". Otherwise that part is ignored, as SemVer says.
    Version withBuild() const;
    Version inPackage(const QString &package) const;

    std::weak_ordering compareWithoutBuild(const Version &other) const;
    std::weak_ordering operator<=>(const Version &other) const;
    bool operator==(const Version &other) const { return (*this <=> other) == 0; }

private:
    /// A word or, when `word` is empty, a number: "rc.1" has one of each.
    struct Identifier {
        QString word;
        qint64 number = 0;
    };

    QStringView countedBuild() const;
    qint64 number(qsizetype index) const { return m_numbers.value(index); }

    QString m_text;
    QList<qint64> m_numbers;
    QList<Identifier> m_prerelease;
    /// What follows the numbers and is no pre-release tag: ".post1", a letter, or a Debian revision.
    QString m_tail;
    qint64 m_epoch = 0;
    QString m_package;
    bool m_buildCounts = false;
};

} // namespace relscope
