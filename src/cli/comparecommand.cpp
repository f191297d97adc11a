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

    project.setEnds({arguments.operands().at(1), arguments.operands().at(2), project.ends().lineage});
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
    return written == ExitCode::Done ? applyGate(call, plan) : written;
}

} // namespace relscope
