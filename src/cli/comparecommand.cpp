#include "base/tr.h"
#include "cli/invocation.h"
#include "compare/textdiff.h"
#include "present/phrases.h"
#include "query/notelist.h"
#include "report/json.h"
#include "report/notereport.h"
#include "review/reviewfile.h"

namespace relscope {
namespace {

struct Ends {
    CatalogPtr catalog;
    ReleaseIndex from = 0;
    ReleaseIndex to = 0;
};

template <typename Work>
ExitCode withEnds(Invocation &call, Work work)
{
    const CatalogPtr catalog = call.open();
    if (!catalog)
        return ExitCode::Failed;
    const auto from = call.release(catalog->changelog(), 1);
    const auto to = call.release(catalog->changelog(), 2);
    return from && to ? work(Ends{catalog, *from, *to}) : ExitCode::Usage;
}

/// A sentence for each condition of --fail-on that holds.
QStringList failuresOf(const Plan &plan, const QStringList &conditions)
{
    const Catalog &catalog = *plan.comparison->catalog;
    const QList<NoteIndex> notes = conditions.isEmpty() ? QList<NoteIndex>() : plan.notes(ChangeStatus::New);
    const auto count = [&](const char *query) {
        return int(filterNotes(catalog, notes, Query(QString::fromLatin1(query))).size());
    };
    QStringList failures;
    if (conditions.contains("action"_L1) && count("is:action") > 0)
        failures.append(Tr::tr("%Ln note(s) need action.", nullptr, count("is:action")));
    if (conditions.contains("breaking"_L1) && count("is:breaking") > 0)
        failures.append(Tr::tr("%Ln note(s) may break.", nullptr, count("is:breaking")));
    if (const QStringList reopened = plan.comparison->reopenedCves();
        conditions.contains("reopened"_L1) && !reopened.isEmpty())
        failures.append(Tr::tr("Reopens %1.").arg(reopened.join(", "_L1)));
    if (conditions.contains("affected"_L1) && plan.audit && !plan.audit->findings.isEmpty())
        failures.append(auditSummary(*plan.audit));
    if (conditions.contains("unreviewed"_L1) && plan.progress().unreviewed() > 0)
        failures.append(plan.progress().text());
    return failures;
}

Result<Plan> planFor(const Ends &ends, const Arguments &arguments, const Query &query)
{
    Plan plan{std::make_shared<const Comparison>(compare(ends.catalog, ends.from, ends.to, arguments.lineage()))};
    plan.search = query;
    QStringList paths = arguments.values(u"affecting"_s);
    if (arguments.has(u"review"_s)) {
        const auto review = ReviewFile(arguments.value(u"review"_s)).read();
        if (!review)
            return review.failure();
        plan.marks = std::make_shared<const MarkIndex>(*review, *plan.comparison);
        plan.filter = Query(review->filter);
        if (paths.isEmpty())
            paths = review->affecting;
    }
    if (!paths.isEmpty()) {
        const auto audit = auditFiles(*plan.comparison, paths);
        if (!audit)
            return audit.failure();
        plan.audit = std::make_shared<const Audit>(*audit);
    }
    return plan;
}

QString coloredDiff(const QString &diff)
{
    QString colored;
    for (const QStringView line : qTokenize(diff, u'\n', Qt::SkipEmptyParts)) {
        const int color = line.startsWith(u'+') ? 32 : line.startsWith(u'-') ? 31 : line.startsWith(u'@') ? 36 : 0;
        colored += u"\x1B[%1m%2\x1B[0m\n"_s.arg(QString::number(color), line);
    }
    return colored;
}

Report diffReport(const Ends &ends, const QString &diff)
{
    const Changelog &changelog = ends.catalog->changelog();
    Report report = startReport(
        ends.catalog, Tr::tr("%1 against %2").arg(changelog.versionText(ends.from), changelog.versionText(ends.to)));
    // Longer than any run in the diff, so that no line of it closes the fence.
    QString fence(4, u'~');
    while (diff.contains(fence))
        fence += fence;
    report.add(u"diff"_s, {}, {Report::Paragraph{fence + u"diff\n"_s + diff + fence}});
    return report;
}

} // namespace

QStringList failConditions()
{
    return {u"action"_s, u"breaking"_s, u"reopened"_s, u"affected"_s, u"unreviewed"_s};
}

ExitCode runCompare(Invocation &call)
{
    const Arguments &arguments = call.arguments();
    const auto query = call.query(arguments.values(u"query"_s).join(u' '));
    if (!query)
        return ExitCode::Usage;
    return withEnds(call, [&](const Ends &ends) {
        const auto plan = planFor(ends, arguments, *query);
        if (!plan) {
            call.console().warn(plan.error());
            return ExitCode::Failed;
        }
        if (const ExitCode written = call.write(Exportable::comparison(*plan)); written != ExitCode::Done)
            return written;
        const QStringList failures = failuresOf(*plan, arguments.words(u"fail-on"_s));
        for (const QString &failure : failures)
            call.console().warn(failure);
        return failures.isEmpty() ? ExitCode::Done : ExitCode::Findings;
    });
}

ExitCode runDiff(Invocation &call)
{
    return withEnds(call, [&](const Ends &ends) {
        const Changelog &changelog = ends.catalog->changelog();
        const QString diff = withoutControls(unifiedDiff(changelog, ends.from, ends.to));
        if (diff.isEmpty())
            call.console().warn(Tr::tr("The two texts are equal."));
        if (const ExportOptions options = call.exportOptions(); options.format == Format::Text)
            return call.write((options.textStyle.color ? coloredDiff(diff) : diff).toUtf8());
        return call.write(Exportable{
            {}, [&] { return diffReport(ends, diff); }, [&] { return diffJson(changelog, ends.from, ends.to); }});
    });
}

} // namespace relscope
