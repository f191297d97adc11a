#include "report/findingreport.h"

#include "markdown/markdown.h"
#include "present/factphrases.h"
#include "present/findingphrases.h"
#include "present/labels.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/richtext.h"
#include "present/tr.h"
#include "report/notereport.h"

namespace relscope {
namespace {

Report::Item findingItem(const Plan &plan, const PlanItem &planned)
{
    constexpr int quoteLength = 280;
    const Catalog &catalog = *plan.comparison->catalog;
    const Changelog &changelog = catalog.changelog();
    const Finding &finding = plan.finding(planned);
    const Watch &what = finding.what;
    const QString object = finding.identity.objectName();
    Report::Item item{
        u"**%1** · "_s.arg(effectLabel(what.effect)) + markdownCode(finding.file + u':' + QString::number(finding.line))
            + (object.isEmpty() ? object : u' ' + escapeMarkdown(object)) + u" – "_s + findingMarkdown(changelog, what),
        escapeMarkdown(findingBasisText(catalog, what))};
    if (!finding.isCertain())
        item.remarks.append(escapeMarkdown(textOf(what.doubt)));
    if (what.note)
        item.credit += u" · "_s + noteItem(changelog, *what.note).credit;
    if (what.note && !what.isCarriedForward())
        item.remarks.append(
            escapeMarkdown(Tr::tr("The note: “%1”").arg(shortened(catalog.note(*what.note).text, quoteLength))));
    if (what.contradicted)
        item.remarks.append(escapeMarkdown(contradictionText(changelog, *what.contradicted)));
    item.datum = {.type = subjectTypeId(what.subject.type),
                  .name = what.subject.name,
                  .change = subjectChangeId(what.subject.change),
                  .to = what.subject.replacement,
                  .release = changelog.versionText(what.release),
                  .text = finding.excerpt,
                  .file = finding.file,
                  .line = finding.line,
                  .mark = plan.markOn(planned),
                  .markable = true,
                  .effect = effectId(what.effect)};
    return item;
}

/// The warnings name the first few; this names them all.
QList<Report::Block> skippedFileBlocks(const Audit &audit)
{
    Report::Table table{{Tr::tr("File"), Tr::tr("Why")}, {}, {}, {3, 1}};
    for (const SkippedFile &file : audit.skipped)
        table.add({markdownCode(file.path), escapeMarkdown(textOf(causeOf(file.reason)))},
                  {.type = u"not_checked"_s, .change = skipReasonId(file.reason), .file = file.path});
    if (table.rows.isEmpty())
        return {};
    return {Report::Heading{counted(Tr::tr("Not checked"), table.rows.size())}, table};
}

} // namespace

QList<Report::Block> findingBlocks(const Plan &plan)
{
    if (!plan.audit)
        return {};
    QList<std::pair<QString, Report::List>> groups;
    for (const PlanItem &item : plan.findings()) {
        const QString title = findingGroupTitle(plan.finding(item));
        if (groups.isEmpty() || groups.constLast().first != title)
            groups.append({title, {{}, true}});
        groups.last().second.items.append(findingItem(plan, item));
    }
    QList<Report::Block> blocks;
    for (const auto &[title, list] : std::as_const(groups))
        blocks << Report::Heading{counted(title, list.items.size())} << list;
    if (blocks.isEmpty())
        blocks << Report::Paragraph{escapeMarkdown(auditSummary(*plan.audit))};
    return blocks + skippedFileBlocks(*plan.audit);
}

} // namespace relscope
