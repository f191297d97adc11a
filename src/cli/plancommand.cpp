#include "cli/upgrade.h"
#include "present/tr.h"
#include "project/addoncatalogue.h"
#include "sources/files.h"

#include <QFileInfo>

namespace relscope {
namespace {

constexpr auto usualPlatform = "kubernetes"_L1;

/// What --source says of a name, or else the source as it is.
Source copyOrOriginal(const Arguments &arguments, const Source &source)
{
    const QString name = source.name();
    const QString path = arguments.copies().value(name);
    return path.isEmpty() ? source : Source{.location = path, .copyOf = source.addon() ? name : QString()};
}

/// With nothing that speaks of a cluster, the first --project leads, and is taken from `projects`.
OpenRequest requestOf(const Arguments &arguments, QList<Arguments::Project> &projects)
{
    OpenRequest request{.from = arguments.value(u"from"_s), .to = arguments.value(u"to"_s), .isForStack = true};
    const QString operand = arguments.operands().value(0);
    const bool hasPlatform = std::ranges::any_of(QStringList{u"from"_s, u"to"_s, u"cluster"_s},
                                                 [&](const QString &option) { return arguments.has(option); });
    if (!operand.isEmpty() && ReviewFile::isReview(operand)) {
        request.reviewPath = operand;
        const auto review = ReviewFile(operand).read();
        const ProjectReview first = review ? review->projects.constFirst() : ProjectReview();
        const QString name = first.source.name().isEmpty() ? first.about.section(u'/', -1) : first.source.name();
        request.source.location = arguments.copies().value(name);
    } else if (!operand.isEmpty()) {
        request.source = copyOrOriginal(arguments, {operand});
    } else if (hasPlatform || projects.isEmpty()) {
        request.source = copyOrOriginal(arguments, Source::named(usualPlatform));
    } else {
        const Arguments::Project first = projects.takeFirst();
        request = {.source = copyOrOriginal(arguments, {first.source}),
                   .from = first.from,
                   .to = first.to,
                   .isForStack = true};
    }
    request.source.additions = arguments.values(u"with"_s);
    return request;
}

bool editStack(Invocation &call, const QList<Arguments::Project> &projects)
{
    Session &session = *call.session();
    for (const Arguments::Project &project : projects) {
        ProjectReview entry = session.stack().entryFor(copyOrOriginal(call.arguments(), {project.source}));
        const Review &review = session.document().review();
        const qsizetype position = review.positionOf(entry.key());
        const bool lacksVersion = entry.addon.isEmpty() && (project.from.isEmpty() || project.to.isEmpty());
        if (position == 0 || lacksVersion) {
            call.console().warn(
                (lacksVersion ? Tr::tr("%1 is no add-on of the first project, so --project needs both of its versions.")
                              : Tr::tr("%1 is the first project, whose versions are --from and --to."))
                    .arg(project.source));
            return false;
        }
        if (position > 0 && !entry.source.name().isEmpty())
            entry.source = review.projects[position].source;
        // Naming one end keeps what the review has for the other, and naming neither forgets both.
        const ProjectReview before =
            project.from.isEmpty() && project.to.isEmpty() ? ProjectReview() : review.projects.value(position);
        entry.from = project.from.isEmpty() ? before.from : project.from;
        entry.to = project.to.isEmpty() ? before.to : project.to;
        session.stack().set(entry, {});
    }
    for (const QString &name : call.arguments().values(u"without"_s))
        session.stack().leaveOut(name, {});
    return true;
}

Status saveReview(Session &session, const QString &path)
{
    ReviewDocument &document = session.document();
    if (!document.path().isEmpty() && isSameFile(path, document.path()))
        return document.save();
    if (!QFileInfo::exists(path))
        return document.saveAs(path);
    if (!ReviewFile::holdsReview(path) || session.isOfAnotherProject(path))
        return Failure(Code::SaveWouldReplace, path);
    return document.mergeInto(path);
}

} // namespace

ExitCode runPlan(Invocation &call)
{
    const Arguments &arguments = call.arguments();
    QList<Arguments::Project> projects = arguments.projects();
    UpgradeRun run(call);
    const OpenRequest request = requestOf(arguments, projects);
    if (const auto failure = run.open(request))
        return *failure;
    Session &session = *call.session();
    if (!editStack(call, projects))
        return ExitCode::Usage;

    // A cluster that was just read knows better than a review where the upgrade starts.
    ProjectSession::Ends ends = session.project().ends();
    if (request.from.isEmpty() && (ends.from.isEmpty() || arguments.has(u"cluster"_s))
        && !run.serverVersion().isEmpty())
        ends.from = run.serverVersion();
    if (ends.from.isEmpty()) {
        call.console().warn(Tr::tr("Nothing tells which version you run. Name it with --from."));
        return ExitCode::Usage;
    }

    QHash<QString, QString> copies = arguments.copies();
    for (QString &path : copies)
        path = Source{path}.absolute().location;
    session.stack().setCopies(copies);
    if (const auto failure = run.compare(ends.from, ends.to.isEmpty() ? u"latest"_s : ends.to, true))
        return *failure;
    if (arguments.has(u"save"_s)) {
        if (const Status saved = saveReview(session, arguments.value(u"save"_s)); !saved) {
            call.console().warn(saved.error());
            return saved.error().code() == Code::SaveWouldReplace ? ExitCode::Usage : ExitCode::Failed;
        }
    }
    return run.finish(session.stack().plan(), &Exportable::stack);
}

ExitCode runAddons(Invocation &call)
{
    call.warn(AddonCatalogue::get().problems);
    return call.write(Exportable::catalogue());
}

} // namespace relscope
