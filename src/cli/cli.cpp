#include "cli/cli.h"

#include "cli/help.h"
#include "cli/invocation.h"
#include "present/tr.h"

namespace relscope {

namespace {

constexpr int many = std::numeric_limits<int>::max();

/// The window, and the commands that show what one source says.
QList<Command> browsingCommands(const QStringList &reading, const QStringList &writing)
{
    return {
        {{},
         u"[SOURCE]"_s,
         0,
         1,
         QT_TRANSLATE_NOOP("Tr", "Open the window."),
         reading + QStringList{u"from"_s, u"to"_s, u"profile"_s},
         {u"sample"_s, u"CHANGELOG/ --from v1.31.4-eks-2d5f260 --to 1.34"_s},
         nullptr},
        {u"list"_s,
         u"SOURCE"_s,
         1,
         1,
         QT_TRANSLATE_NOOP("Tr", "List the releases, newest first."),
         writing,
         {u"list CHANGELOG/"_s},
         &runList},
        {u"show"_s,
         u"SOURCE VERSION"_s,
         2,
         2,
         QT_TRANSLATE_NOOP("Tr", "Show one release."),
         writing + QStringList{u"sections"_s},
         {u"show CHANGELOG/ latest"_s},
         &runShow},
        {u"search"_s,
         u"SOURCE [QUERY]"_s,
         1,
         many,
         QT_TRANSLATE_NOOP("Tr", "List the notes that match; all of them with no query."),
         writing,
         {u"search CHANGELOG/ 'sig:node cgroup -windows'"_s, u"search CHANGELOG/ -- --feature-gates"_s},
         &runSearch},
    };
}

QList<Command> upgradeCommands(const QStringList &writing)
{
    const QStringList collecting{u"exclude"_s, u"cluster"_s, u"context"_s};
    const QStringList reporting{u"query"_s,  u"profile"_s,  u"affecting"_s, u"group-by"_s,
                                u"report"_s, u"sections"_s, u"fail-on"_s};
    return {
        {u"compare"_s,
         u"SOURCE FROM TO"_s,
         3,
         3,
         QT_TRANSLATE_NOOP("Tr", "Show what the upgrade from FROM to TO brings."),
         writing + collecting + reporting + QStringList{u"review"_s},
         {u"compare CHANGELOG/ v1.31.4 v1.34.2 --profile managed -o upgrade.pdf"_s,
          u"compare CHANGELOG/ 1.31 1.34 --affecting deploy/ --fail-on fails"_s,
          u"compare kubernetes cluster 1.34 --cluster --fail-on fails,incompatible"_s,
          u"compare CHANGELOG/ \"$(kubectl version)\" latest --fail-on action,reopened"_s},
         &runCompare},
        {u"plan"_s,
         u"[REVIEW]"_s,
         0,
         1,
         QT_TRANSLATE_NOOP("Tr", "Plan the upgrade of Kubernetes with its add-ons, or of several projects, in order."),
         collecting + reporting
             + QStringList{u"format"_s, u"output"_s, u"brief"_s, u"paper"_s, u"offline"_s, u"from"_s, u"to"_s,
                           u"source"_s, u"with"_s, u"project"_s, u"without"_s, u"save"_s},
         {u"plan --cluster --to 1.34 --save prod.relscope.json -o plan.pdf"_s,
          u"plan --from 1.31 --to 1.33 --affecting gitops/ --fail-on incompatible"_s,
          u"plan prod.relscope.json --project cert-manager=1.15.3..1.18 --without etcd"_s,
          u"plan --project github:tokio-rs/tokio=1.38.0..latest --project etcd=3.5.9..3.6"_s},
         &runPlan},
        {u"inventory"_s,
         u"[PATH…]"_s,
         0,
         many,
         QT_TRANSLATE_NOOP("Tr", "List what you run. As JSON, it is a snapshot that --affecting reads."),
         collecting + QStringList{u"format"_s, u"output"_s, u"paper"_s},
         {u"inventory --cluster --context prod -o prod.json"_s, u"inventory deploy/ --exclude tests/"_s},
         &runInventory},
        {u"diff"_s,
         u"SOURCE A B"_s,
         3,
         3,
         QT_TRANSLATE_NOOP("Tr", "Show A's notes against B's as a unified diff, or what each of them offers."),
         writing + QStringList{u"offers"_s, u"query"_s},
         {u"diff CHANGELOG/ v1.34.0-rc.2 v1.34.0"_s, u"diff CHANGELOG/ 1.31 1.34 --offers --query kubelet"_s},
         &runDiff},
        {u"trace"_s,
         u"SOURCE NAME"_s,
         2,
         2,
         QT_TRANSLATE_NOOP("Tr", "Show the life of a feature gate, flag, metric or API."),
         writing,
         {u"trace CHANGELOG/ -- --pod-infra-container-image"_s},
         &runTrace},
    };
}

QList<Command> upkeepCommands(const QStringList &writing)
{
    return {
        {u"check"_s,
         u"SOURCE"_s,
         1,
         1,
         QT_TRANSLATE_NOOP("Tr", "Report what looks wrong, as file:line: message."),
         writing,
         {u"check CHANGELOG.md"_s},
         &runCheck},
        {u"files"_s,
         u"SOURCE"_s,
         1,
         1,
         QT_TRANSLATE_NOOP("Tr", "List the files that were read, and those that were passed over."),
         writing,
         {u"files . --skip docs/migrate"_s},
         &runFiles},
        {u"addons"_s,
         {},
         0,
         0,
         QT_TRANSLATE_NOOP("Tr", "List the add-ons of the catalogue. Each name is a SOURCE."),
         {u"format"_s, u"output"_s, u"paper"_s},
         {u"addons"_s},
         &runAddons},
        {u"fetch"_s,
         u"SOURCE"_s,
         1,
         1,
         QT_TRANSLATE_NOOP("Tr", "Refresh a remote source, and list the releases that are new."),
         {u"into"_s, u"format"_s, u"output"_s, u"package"_s, u"take"_s},
         {u"fetch kubernetes --into changelogs/"_s},
         &runFetch},
    };
}

} // namespace

const QList<Command> &allCommands()
{
    static const QStringList reading{u"with"_s, u"repo"_s, u"lineage"_s, u"package"_s,
                                     u"take"_s, u"skip"_s, u"offline"_s};
    static const QStringList writing = QStringList{u"format"_s, u"output"_s, u"brief"_s, u"paper"_s} + reading;
    static const QList<Command> commands =
        browsingCommands(reading, writing) + upgradeCommands(writing) + upkeepCommands(writing);
    return commands;
}

ExitCode runCommandLine(const Arguments &arguments, const Console &console)
{
    const Command &command = arguments.command();
    if (!arguments.error().isEmpty()) {
        console.warn(arguments.error());
        console.warn(Tr::tr("Try “%1”.").arg(u"relscope %1 --help"_s.arg(command.name).simplified()));
        return ExitCode::Usage;
    }
    if (arguments.has(u"help"_s) || arguments.has(u"version"_s)) {
        console.out.write(arguments.has(u"help"_s) ? helpText(command).toUtf8() : "relscope " RELSCOPE_VERSION "\n"_ba);
        return ExitCode::Done;
    }
    Invocation call(arguments, console);
    return command.run(call);
}

} // namespace relscope
