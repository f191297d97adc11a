#include "cli/invocation.h"
#include "present/reviewphrases.h"
#include "present/tr.h"

namespace relscope {
namespace {

ExitCode applyGate(Invocation &call, const Plan &plan)
{
    const GateVerdict verdict = judgeGate(plan, call.arguments().words(u"fail-on"_s));
    for (const GateVerdict::Breach &breach : verdict.breaches)
        call.console().warn(breachText(plan, breach));
    if (!verdict.undecided.isEmpty()) {
        call.console().warn(verdict.undecided);
        return ExitCode::Failed;
    }
    return verdict.breaches.isEmpty() ? ExitCode::Done : ExitCode::Findings;
}

/// FROM, where "cluster" stands for the version of the server.
std::optional<QString> startOf(Invocation &call)
{
    const QString &from = call.arguments().operands().at(1);
    if (from != "cluster"_L1)
        return from;
    InventorySession &session = call.session()->inventory();
    session.want();
    if (session.inventory() && !session.inventory()->server.isEmpty())
        return session.inventory()->server;
    call.warn(session.inventory() ? session.inventory()->gaps : Messages{session.problem()});
    call.console().warn(Tr::tr("FROM is “cluster”, but no server's version was read."));
    return std::nullopt;
}

} // namespace

ExitCode runCompare(Invocation &call)
{
    const Arguments &arguments = call.arguments();
    const auto query = call.query(arguments.values(u"query"_s).join(u' '));
    if (!query)
        return ExitCode::Usage;
    if (!call.open())
        return call.openFailure();
    ProjectSession &project = call.session()->project();
    if (!project.filterProblems().isEmpty()) {
        call.console().warn(Tr::tr("The saved filter “%1” of %2 has an error.")
                                .arg(project.review().filter, arguments.value(u"review"_s)));
        call.warn(project.filterProblems());
        return ExitCode::Usage;
    }

    const InventoryPtr cluster = call.readCluster();
    // Without the cluster or any files, the report would only be of the notes.
    if (cluster && cluster->server.isEmpty() && call.session()->document().review().affecting.isEmpty())
        return ExitCode::Failed;
    if (cluster)
        call.session()->inventory().setCluster(cluster);
    const auto from = startOf(call);
    if (!from)
        return ExitCode::Failed;
    project.setGrouping(
        FindingGrouping(std::max<qsizetype>(groupingIds().indexOf(arguments.words(u"group-by"_s).value(0)), 0)));
    project.setEnds({*from, arguments.operands().at(2), project.ends().lineage});
    project.compare();
    call.remark(project.endRemarks());
    call.warn(project.endProblems());
    if (!project.plan().comparison)
        return ExitCode::Usage;
    if (!project.fileCheckProblem().isEmpty()) {
        call.console().warn(project.fileCheckProblem());
        return ExitCode::Failed;
    }

    Plan plan = project.plan().searchedFor(*query);
    plan.warnings += query->problemsIn(*project.catalog());
    call.warn(plan.warnings);
    const ExitCode written = call.write(Exportable::comparison(plan));
    const ExitCode verdict = written == ExitCode::Done ? applyGate(call, plan) : written;
    return written == ExitCode::Done && cluster && !cluster->unreadPaths.isEmpty() ? ExitCode::Failed : verdict;
}

} // namespace relscope
