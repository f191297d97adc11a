#include "project/facttable.h"

#include "base/literals.h"
#include "base/parallel.h"
#include "base/resources.h"
#include "base/shrink.h"

#include <QVarLengthArray>

namespace relscope {
namespace {

/// A row of tab-separated cells, which are found by the names in the table's first row.
class TableRow
{
public:
    /// False for a comment, an empty row and the row of names.
    bool read(QStringView text)
    {
        if (text.isEmpty() || text.startsWith(u'#'))
            return false;
        m_cells.clear();
        qTokenize(text, u'\t').toContainer(m_cells);
        if (m_names.isEmpty())
            m_names = std::exchange(m_cells, {});
        return !m_cells.isEmpty();
    }

    QStringView operator[](QStringView column) const { return m_cells.value(m_names.indexOf(column)); }
    /// Nothing for "?", and without such a column.
    std::optional<QString> ifKnown(QStringView column) const
    {
        return !m_names.contains(column) || (*this)[column] == u"?" ? std::nullopt
                                                                    : std::optional((*this)[column].toString());
    }

private:
    QVarLengthArray<QStringView, 12> m_names;
    QVarLengthArray<QStringView, 12> m_cells;
};

std::optional<Line> lineWritten(QStringView text)
{
    const qsizetype dot = text.indexOf(u'.');
    bool hasMajor = false;
    bool hasMinor = false;
    const Line line{text.left(dot).toLongLong(&hasMajor), text.sliced(dot + 1).toLongLong(&hasMinor)};
    return dot > 0 && hasMajor && hasMinor ? std::optional(line) : std::nullopt;
}

std::optional<FactState> stateOfRow(const TableRow &row, FactType type)
{
    const QStringView span = row[u"line"];
    const qsizetype dots = span.indexOf(u"..");
    const auto earliest = lineWritten(span.left(dots));
    const auto line = dots < 0 ? earliest : lineWritten(span.sliced(dots + 2));
    const QStringView how = row[u"known"];
    const qsizetype space = how.indexOf(u' ');
    const auto known = knownFromId(how.left(space));
    const auto standing = standingFromId(row[u"status"]);
    if (!earliest || !line || !known || !standing)
        return std::nullopt;
    FactState state{*line, *earliest, *standing, *known, space < 0 ? QString() : how.sliced(space + 1).toString()};
    state.replacement = row[u"replacement"].toString();
    if (!state.exists())
        return state;
    state.stage = row[u"stage"].toString();
    state.locked = !row[u"locked"].isEmpty();
    state.labels = row.ifKnown(u"labels");
    // Only a flag's default can be empty.
    if (type == FactType::Flag || !row[u"default"].isEmpty())
        state.defaultValue = row.ifKnown(u"default");
    return state;
}

/// A curated row mostly tells of a decline, so the thing was there before it.
FactState stateBefore(const FactState &change)
{
    FactState state{{}, {}, Standing::Present, change.known, change.reference};
    state.defaultValue = u"true"_s;
    return state;
}

} // namespace

std::optional<QList<Fact>> readFactTable(const QString &table, FactType type, const Line &first)
{
    QList<Fact> facts;
    TableRow row;
    for (const QStringView text : qTokenize(table, u'\n')) {
        if (!row.read(text))
            continue;
        const bool isCurated = !row[u"type"].isEmpty();
        const auto ownType = isCurated ? factTypeFromId(row[u"type"]) : type;
        auto state = ownType ? stateOfRow(row, *ownType) : std::nullopt;
        if (!ownType || !state)
            return std::nullopt;
        // A curated row names the default only where a thing is off, or where a plugin is on.
        if (isCurated && state->exists() && !state->defaultValue && ownType != FactType::AdmissionPlugin)
            state->defaultValue = u"true"_s;
        if (facts.isEmpty() || facts.last().name != row[u"name"] || facts.last().scope != row[u"scope"]
            || facts.last().type != *ownType) {
            facts.append({*ownType, row[u"name"].toString(), row[u"scope"].toString()});
            if (isCurated && (state->standing != Standing::Present || state->isOffByDefault()))
                facts.last().states.append(stateBefore(*state));
            // Unless a note dates it, what holds in the first line may have begun earlier.
            if (state->earliest == first && state->known != Known::Note)
                state->earliest = {};
        } else if (state->earliest <= facts.last().states.last().line) {
            return std::nullopt;
        }
        facts.last().unlisted = !row[u"unlisted"].isEmpty();
        facts.last().states.append(*std::move(state));
    }
    for (Fact &fact : facts)
        shrinkToFit(fact.states);
    return facts;
}

Facts readFacts(const QString &folder)
{
    QList<FactLine> lines;
    TableRow row;
    const QString lineTable = QString::fromUtf8(resourceBytes(folder + u"/lines.tsv"_s));
    for (const QStringView text : qTokenize(lineTable, u'\n')) {
        if (const auto line = row.read(text) ? lineWritten(row[u"line"]) : std::nullopt)
            lines.append({*line, row[u"programs"].toString(), row[u"source"].toString()});
    }
    if (lines.isEmpty())
        return {};

    struct Table {
        QString name;
        FactType type;
        std::optional<QList<Fact>> facts;
    };
    std::vector<Table> tables{{u"flags"_s, FactType::Flag},     {u"gates"_s, FactType::Gate},
                              {u"apis"_s, FactType::Api},       {u"configs"_s, FactType::ConfigApi},
                              {u"metrics"_s, FactType::Metric}, {u"curated"_s, FactType::Field}};
    const auto pathOf = [&folder](const Table &table) -> QString { return folder + u'/' + table.name + u".tsv"_s; };
    forEachInParallel(std::ssize(tables), 1, [&](qsizetype position) {
        Table &table = tables[size_t(position)];
        table.facts =
            readFactTable(QString::fromUtf8(resourceBytes(pathOf(table))), table.type, lines.constFirst().line);
    });

    QList<Fact> facts;
    Messages problems;
    for (Table &table : tables) {
        if (table.facts)
            facts += *std::move(table.facts);
        else
            problems.append(Message(Code::FactsDamaged, pathOf(table)));
    }
    return {lines, facts, problems};
}

} // namespace relscope
