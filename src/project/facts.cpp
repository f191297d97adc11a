#include "project/facts.h"

namespace relscope {

bool FactLine::covers(const Fact &fact) const
{
    // The downloaded list of gates has those that the servers share.
    return downloaded.isEmpty() || (downloaded.contains(fact.type) && !fact.unlisted && fact.program().isEmpty());
}

Facts::Facts(QList<FactLine> lines, QList<Fact> facts, Messages problems)
    : m_lines(std::move(lines))
    , m_facts(std::move(facts))
    , m_problems(std::move(problems))
{
    for (FactLine &line : m_lines)
        line.release = Version::parse(line.measured.isEmpty() ? line.read : line.measured).value_or(Version());
    m_byName.reserve(m_facts.size());
    for (qsizetype position = 0; position < m_facts.size(); ++position)
        m_byName[m_facts.at(position).name].append(position);
}

const FactLine *Facts::about(const Line &line) const
{
    const auto found = std::ranges::find(m_lines, line, &FactLine::line);
    return found == m_lines.end() ? nullptr : &*found;
}

bool Facts::covers(const Fact &fact, const Line &line) const
{
    const FactLine *known = about(line);
    return known && known->covers(fact);
}

QList<const Fact *> Facts::named(const QString &name) const
{
    QList<const Fact *> found;
    for (const qsizetype position : m_byName.value(name))
        found.append(&m_facts[position]);
    return found;
}

} // namespace relscope
