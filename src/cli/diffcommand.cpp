#include "cli/invocation.h"
#include "compare/textdiff.h"
#include "present/tr.h"
#include "report/json.h"
#include "report/notereport.h"

namespace relscope {
namespace {

struct Ends {
    CatalogPtr catalog;
    ReleaseIndex from = 0;
    ReleaseIndex to = 0;
};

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

ExitCode diffOffers(Invocation &call, const Ends &ends)
{
    const auto query = call.query(call.arguments().values(u"query"_s).join(u' '));
    if (!query)
        return ExitCode::Usage;
    const auto offers = offersOf(*ends.catalog, ends.from, ends.to, *query);
    if (!offers) {
        call.console().warn(offers.error());
        return ExitCode::Failed;
    }
    call.warn(offers->warnings);
    return call.write(Exportable::offers(ends.catalog, *offers, *query));
}

} // namespace

ExitCode runDiff(Invocation &call)
{
    const CatalogPtr catalog = call.open();
    if (!catalog)
        return ExitCode::Failed;
    const Changelog &changelog = catalog->changelog();
    const auto from = call.release(changelog, 1);
    const auto to = call.release(changelog, 2);
    if (!from || !to)
        return ExitCode::Usage;
    if (call.arguments().has(u"offers"_s))
        return diffOffers(call, {catalog, *from, *to});
    const QString diff = withoutControls(unifiedDiff(changelog, *from, *to));
    if (diff.isEmpty())
        call.console().warn(Tr::tr("The two texts are equal."));
    if (const ExportOptions options = call.exportOptions(); options.format == Format::Text)
        return call.write((options.textStyle.color ? coloredDiff(diff) : diff).toUtf8());
    return call.write(Exportable{
        {}, [&] { return diffReport({catalog, *from, *to}, diff); }, [&] { return diffJson(changelog, *from, *to); }});
}

} // namespace relscope
