#include "project/factlist.h"

#include "base/literals.h"
#include "base/text.h"
#include "project/facttable.h"

namespace relscope {
namespace {

/// A list of APIs says only what is served, and the list of metrics lags behind the code.
FactState carriedOn(const Fact &fact, FactState listed)
{
    const FactState &last = fact.states.last();
    if (fact.type == FactType::Metric && (!last.exists() || fact.unlisted))
        return last;
    if (fact.type == FactType::Metric && listed.stage == "alpha"_L1)
        listed.stage = last.stage;
    if (fact.type != FactType::Api || !last.exists())
        return listed;
    listed.standing = last.standing;
    listed.defaultValue = last.defaultValue;
    listed.replacement = last.replacement;
    return listed;
}

void applyList(const FactList &list, const Line &earliest, QList<Fact> &facts)
{
    const FactLine coverage{list.release.line(), {}, {}, {list.type}};
    QMap<std::pair<QString, QString>, FactState> listed;
    for (const Fact &fact : list.facts) {
        FactState state = fact.states.first();
        state.earliest = earliest;
        listed.insert({fact.name, fact.scope}, state);
    }
    for (Fact &fact : facts) {
        if (fact.type != list.type)
            continue;
        const auto entry = listed.constFind({fact.name, fact.scope});
        const bool isListed = entry != listed.cend();
        const FactState state =
            isListed ? carriedOn(fact, *entry) : FactState{coverage.line, earliest, Standing::Gone, Known::Data};
        if (isListed)
            listed.erase(entry);
        if ((isListed || coverage.covers(fact)) && state.differsFrom(fact.states.last()))
            fact.states.append(state);
    }
    for (const auto &[key, state] : std::as_const(listed).asKeyValueRange())
        facts.append({list.type, key.first, key.second, {state}});
}

} // namespace

QString factListName(FactType type, const Version &release)
{
    return u"release-notes-%1.0-%2-facts.txt"_s.arg(release.line().text(), factTypeId(type));
}

bool isFactListName(const QString &name)
{
    return name.endsWith("-facts.txt"_L1) && name.section(u'/', -1).startsWith("release-notes-"_L1);
}

QByteArray writeFactList(const FactList &list)
{
    QString table = u"name\tscope\tline\tstatus\tknown\tstage\tdefault\tlocked\tlabels\n"_s;
    for (const Fact &fact : list.facts) {
        const FactState &state = fact.states.first();
        table += QStringList{fact.name,
                             fact.scope,
                             list.release.line().text(),
                             standingId(state.standing),
                             knownId(Known::Data),
                             state.stage,
                             state.defaultValue.value_or(QString()),
                             state.locked ? u"locked"_s : QString(),
                             state.labels.value_or(u"?"_s)}
                     .join(u'\t')
            + u'\n';
    }
    const QByteArray rows = table.toUtf8();
    return u"# %1 %2 %3\n"_s.arg(factTypeId(list.type), list.release.text(), digestOf(rows)).toUtf8() + rows;
}

std::optional<FactList> readFactList(const QByteArray &text)
{
    // A copy may have passed through git on Windows.
    const QByteArray plain = QByteArray(text).replace("\r\n", "\n");
    const QByteArrayView rows = afterLines(plain, 1);
    const QStringList head = QString::fromUtf8(plain.chopped(rows.size())).trimmed().split(u' ');
    const auto type = factTypeFromId(head.value(1));
    const auto release = Version::parse(head.value(2));
    if (!type || !release || head.value(3) != digestOf(rows))
        return std::nullopt;
    const auto facts = readFactTable(QString::fromUtf8(rows), *type, {});
    return facts ? std::optional(FactList{*type, *release, *facts}) : std::nullopt;
}

Facts withLists(const Facts &shipped, const QMap<QString, QByteArray> &files)
{
    Messages problems = shipped.problems();
    QList<FactList> lists;
    for (const auto &[name, text] : files.asKeyValueRange()) {
        if (const auto list = readFactList(text))
            lists.append(*list);
        else
            problems.append(Message(Code::FactsDamaged, name));
    }
    std::ranges::stable_sort(lists, {}, &FactList::release);

    QList<FactLine> lines = shipped.lines();
    QList<Fact> facts = shipped.all();
    QMap<FactType, Line> reached;
    for (const FactList &list : std::as_const(lists)) {
        const Line line = list.release.line();
        const Line last = reached.value(list.type, shipped.isEmpty() ? line : shipped.lines().last().line);
        if (line <= last)
            continue;
        applyList(list, last.majorNumber == line.majorNumber ? Line{last.majorNumber, last.minorNumber + 1} : line,
                  facts);
        reached.insert(list.type, line);
        if (lines.last().line != line)
            lines.append({line, {}, line.text() + u".0"_s});
        lines.last().downloaded.append(list.type);
    }
    return {lines, facts, problems};
}

} // namespace relscope
