#include "inventory/skew.h"

#include "base/pattern.h"
#include "inventory/lexicon.h"

namespace relscope {
namespace {

/// "v1.29.8-eks-a737599" and "v1.29.8+k3s1" are both of 1.29.
std::optional<Line> lineOfRunning(const QString &version)
{
    static const Pattern numbers(uR"(\Av?(\d{1,4})\.(\d{1,4})\b)"_s);
    const auto match = numbers.match(version);
    return match.hasMatch() ? std::optional(Line{match.captured(1).toInt(), match.captured(2).toInt()}) : std::nullopt;
}

std::optional<SkewConflict> conflictOf(const Comparison &comparison, const Lexicon::SkewRule &rule, Line line)
{
    std::optional<SkewConflict> conflict;
    for (int hop = 0; hop < comparison.hops.size(); ++hop) {
        const Line from = comparison.changelog().version(comparison.hops[hop].from).line();
        const Line server = comparison.changelog().version(comparison.hops[hop].to).line();
        const Line newest{server.majorNumber, server.minorNumber + rule.newer};
        if (line < rule.oldestFor(server) || (line > newest && !rule.isClient)) {
            if (conflict)
                conflict->again.append(hop);
            else
                conflict = {rule.program, line, {}, hop, rule.oldestFor(server), newest, {}, rule.isClient};
            line = from;
        }
        if (rule.followsServer)
            line = server;
    }
    return conflict;
}

} // namespace

QString SkewConflict::id() const
{
    return u"%1 %2 against %3"_s.arg(program, line.text(), newest.text());
}

QList<SkewConflict> skewConflicts(const Comparison &comparison, const Inventory &inventory)
{
    QList<RunningProgram> running = inventory.programs;
    for (const ClusterNode &node : inventory.nodes)
        running.append({u"kubelet"_s, node.kubelet, node.name});
    if (running.isEmpty() || !comparison.catalog->profile().isKubernetes())
        return {};
    QList<SkewConflict> conflicts;
    for (const Lexicon::SkewRule &rule : Lexicon::get().skew) {
        QMap<Line, QStringList> places;
        for (const RunningProgram &each : std::as_const(running)) {
            if (const auto line = each.program == rule.program ? lineOfRunning(each.version) : std::nullopt)
                places[*line].append(each.where);
        }
        for (const auto &[line, where] : std::as_const(places).asKeyValueRange()) {
            if (auto conflict = conflictOf(comparison, rule, line)) {
                conflict->where = where;
                conflict->where.removeDuplicates();
                conflict->where.removeAll(QString());
                conflicts.append(*conflict);
            }
        }
    }
    std::ranges::stable_sort(conflicts, {},
                             [](const SkewConflict &each) { return std::pair(each.isClient, each.hop); });
    return conflicts;
}

bool knowsVersionOfNodes(const Inventory &inventory)
{
    return std::ranges::any_of(inventory.nodes,
                               [](const ClusterNode &node) { return lineOfRunning(node.kubelet).has_value(); });
}

Messages skewWarnings(const Comparison &comparison, const Inventory &inventory)
{
    if (!comparison.catalog->profile().isKubernetes())
        return {};
    Messages warnings;
    const Version &start = comparison.changelog().version(comparison.from);
    if (const auto server = lineOfRunning(inventory.server); server && *server != start.line())
        warnings.append(Message(Code::ServerIsNotStart, inventory.server, start.text()));
    QStringList unknown;
    for (const ClusterNode &node : inventory.nodes) {
        if (!lineOfRunning(node.kubelet))
            unknown.append(node.name);
    }
    if (!unknown.isEmpty())
        warnings.append(Message(Code::NodeVersionUnknown, abridged(unknown)));
    return warnings;
}

} // namespace relscope
