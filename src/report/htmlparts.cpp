#include "report/htmlparts.h"

#include "present/labels.h"
#include "present/reviewphrases.h"
#include "present/tr.h"

namespace relscope {

QString headHtml(const Report &report, const RichText &rich)
{
    QString html = u"<h1>%1</h1>\n"_s.arg(report.title.toHtmlEscaped());
    if (!report.verdict.isEmpty())
        html += u"<table class=\"verdict\" width=\"100%\"><tr><td class=\"verdict\">%1</td></tr></table>\n"_s.arg(
            report.verdict.toHtmlEscaped());
    html += u"<table class=\"facts\">\n"_s;
    for (const Report::Fact &fact : report.facts)
        html += u"<tr><td class=\"label\">%1</td><td class=\"fact\">%2</td></tr>\n"_s.arg(
            fact.label.toHtmlEscaped(), rich.inlineHtml(fact.markdown));
    return html + u"</table>\n"_s;
}

QString itemHtml(const Report::Item &item, const RichText &rich, bool isOfChecklist)
{
    QString html = rich.html(item.markdown);
    // The first paragraph stands on the bullet's own line.
    if (html.startsWith("<p>"_L1))
        html.remove(html.indexOf("</p>"_L1), 4).remove(0, 3);
    QString below;
    if (!item.credit.isEmpty())
        below += u" <span class=\"credit\">%1</span>"_s.arg(rich.inlineHtml(item.credit));
    for (const QString &remark : item.remarks)
        below += u"<br><span class=\"remark\">%1</span>"_s.arg(rich.inlineHtml(remark));
    html = html.endsWith("</p>"_L1) ? html.insert(html.size() - 4, below) : html + below;
    const QString mark = markMarkdown(item.datum.mark, !isOfChecklist);
    return mark.isEmpty() ? html : html + u"<p class=\"mark\">%1</p>"_s.arg(rich.inlineHtml(mark));
}

QString stateHtml(ReviewState state)
{
    const QString word =
        state == ReviewState::Unreviewed ? Tr::tr("Open", "an item that nobody has reviewed") : reviewStateLabel(state);
    return u"<span class=\"%1\">&nbsp;%2&nbsp;%3&nbsp;</span>"_s.arg(reviewStateId(state), u"☐▶✓–"_s.at(int(state)),
                                                                     word.toHtmlEscaped());
}

} // namespace relscope
