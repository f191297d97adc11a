#pragma once

#include <QHash>
#include <QStringList>

namespace relscope::test {

/// Runs a program, which must succeed, and returns what it printed.
QByteArray outputOf(const QString &program, const QStringList &arguments);

/// Measurements by name, which are printed as the rows of a Markdown table.
class Samples
{
public:
    void add(const QString &name, double value) { m_values[name].append(value); }
    /// Records the wall time of a whole process.
    void time(const QString &name, const QString &program, const QStringList &arguments);
    /// Records what the window probe prints, and how long after its start it was usable.
    void probe(const QString &prefix, const QStringList &arguments);

    static void printHead();
    void printAbsolute(const QString &work, const QString &name, const QString &unit, int most = 0) const;
    void printRelative(const QString &work, const QString &name, const QString &base, double most,
                       const QString &unit = QStringLiteral("ms")) const;

private:
    double median(const QString &name) const;

    QHash<QString, QList<double>> m_values;
};

} // namespace relscope::test
