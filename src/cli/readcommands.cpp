#include "cli/invocation.h"
#include "markdown/markdown.h"
#include "present/impactphrases.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/sourcephrases.h"
#include "present/tr.h"
#include "query/notelist.h"
#include "report/json.h"
#include "report/notereport.h"

namespace relscope {
namespace {

Report diagnosticsReport(const CatalogPtr &catalog)
{
    Report::Table table{{Tr::tr("File"), Tr::tr("Line"), Tr::tr("Problem")}};
    for (const Diagnostic &diagnostic : catalog->changelog().diagnostics)
        table.add({escapeMarkdown(diagnostic.file), diagnostic.line > 0 ? QString::number(diagnostic.line) : QString(),
                   escapeMarkdown(textOf(diagnostic.message))},
                  {.type = u"problem"_s,
                   .text = textOf(diagnostic.message, Tongue::English),
                   .file = diagnostic.file,
                   .line = diagnostic.line});
    Report report = startReport(
        catalog, Tr::tr("%Ln problem(s) in %1", nullptr, int(table.rows.size())).arg(catalog->changelog().name));
    if (!table.rows.isEmpty())
        report.add(u"problems"_s, {}, {table});
    return report;
}

Report filesReport(const CatalogPtr &catalog)
{
    Report::Table table{{Tr::tr("File"), Tr::tr("Read as")}};
    QList<FileChoice> files = fileChoicesOf(catalog->changelog());
    std::ranges::stable_partition(files, [](const FileChoice &file) { return file.passedOver.isEmpty(); });
    for (const FileChoice &file : std::as_const(files))
        table.add({escapeMarkdown(file.path), escapeMarkdown(fileFateText(file))},
                  {.type = file.passedOver.isEmpty() ? u"file"_s : u"passed-over"_s,
                   .text = textOf(file.passedOver, Tongue::English),
                   .file = file.path});
    Report report =
        startReport(catalog, Tr::tr("%1: %2").arg(catalog->changelog().name, filesSummary(catalog->changelog())));
    report.add(u"files"_s, {}, {table});
    return report;
}

} // namespace

ExitCode runFiles(Invocation &call)
{
    const CatalogPtr catalog = call.open();
    if (!catalog)
        return ExitCode::Failed;
    return call.write(
        Exportable{{}, [&] { return filesReport(catalog); }, [&] { return filesJson(catalog->changelog()); }});
}

ExitCode runList(Invocation &call)
{
    const CatalogPtr catalog = call.open();
    return catalog ? call.write(Exportable::releaseList(catalog)) : ExitCode::Failed;
}

ExitCode runShow(Invocation &call)
{
    const CatalogPtr catalog = call.open();
    if (!catalog)
        return ExitCode::Failed;
    const auto release = call.release(catalog->changelog(), 1);
    return release ? call.write(Exportable::release(catalog, *release)) : ExitCode::Usage;
}

ExitCode runSearch(Invocation &call)
{
    const auto query = call.query(call.arguments().operands().sliced(1).join(u' '));
    if (!query)
        return ExitCode::Usage;
    const CatalogPtr catalog = call.open();
    if (!catalog)
        return ExitCode::Failed;
    return call.write(
        Exportable::notes(catalog, filterNotes(*catalog, allNotes(catalog->changelog()), *query), *query));
}

ExitCode runTrace(Invocation &call)
{
    const CatalogPtr catalog = call.open();
    if (!catalog)
        return ExitCode::Failed;
    const Trace trace = traceOf(*catalog, call.arguments().operands().at(1));
    if (trace.byText && trace.steps.isEmpty())
        call.console().warn(textSearchText(trace));
    if (!trace.isEmpty())
        return call.write(Exportable::trace(catalog, trace));
    call.console().warn(unknownSubjectText(trace));
    return ExitCode::Usage;
}

ExitCode runCheck(Invocation &call)
{
    const CatalogPtr catalog = call.open(false);
    if (!catalog)
        return ExitCode::Failed;
    const Changelog &changelog = catalog->changelog();
    QString lines;
    for (const Diagnostic &diagnostic : changelog.diagnostics)
        lines += withoutControls(textOf(diagnostic.located())) + u'\n';

    const ExitCode written = call.exportOptions().format == Format::Text
        ? call.write(lines.toUtf8())
        : call.write(
              Exportable{{}, [&] { return diagnosticsReport(catalog); }, [&] { return diagnosticsJson(changelog); }});
    if (changelog.diagnostics.isEmpty())
        call.console().warn(Tr::tr("No problems in %Ln release(s).", nullptr, int(changelog.releases.size())));
    return written == ExitCode::Done && !changelog.diagnostics.isEmpty() ? ExitCode::Findings : written;
}

} // namespace relscope
