#pragma once

#include "base/message.h"
#include "project/fact.h"

#include <QHash>

namespace relscope {

/// A line that has facts, and the releases of it from which they were learnt.
struct FactLine {
    Line line;
    /// Empty where no programs were asked, or no source was read.
    QString measured;
    QString read;
    /// For a line beyond the shipped facts: the types of which a list was downloaded.
    QList<FactType> downloaded;
    /// The measured release, or else the one that was read. Facts sets it.
    Version release;

    bool covers(const Fact &fact) const;
};

/// What each line of a project really accepts. docs/facts.md says how it is learnt and stored.
class Facts
{
public:
    Facts() = default;
    Facts(QList<FactLine> lines, QList<Fact> facts, Messages problems = {});

    bool isEmpty() const { return m_lines.isEmpty(); }
    /// Oldest first.
    const QList<FactLine> &lines() const { return m_lines; }
    /// Null for a line that has no facts.
    const FactLine *about(const Line &line) const;
    /// Whether the state of a fact in a line is known, rather than only carried on from an older one.
    bool covers(const Fact &fact, const Line &line) const;

    /// A flag without a name stands for a subcommand.
    const QList<Fact> &all() const { return m_facts; }
    QList<const Fact *> named(const QString &name) const;
    bool knows(QStringView name) const { return m_byName.contains(name); }
    /// Why a downloaded list is not used.
    const Messages &problems() const { return m_problems; }

private:
    QList<FactLine> m_lines;
    QList<Fact> m_facts;
    QHash<QString, QList<qsizetype>> m_byName;
    Messages m_problems;
};

} // namespace relscope
