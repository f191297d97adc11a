#include "report/htmlwriter.h"

#include "present/reviewphrases.h"
#include "present/richtext.h"
#include "present/syntax.h"
#include "present/tr.h"

#include <QFile>
#include <QLocale>

namespace relscope {
namespace {

QString styleSheetAt(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

class HtmlWriter
{
public:
    HtmlWriter(const Report &report, bool forPages, const Progress &progress)
        : m_report(report)
        , m_rich(Linker(report.repository()))
        , m_forPages(forPages)
        , m_progress(progress)
    {
    }

    QString head() const
    {
        QStringList facts;
        for (const Report::Fact &fact : m_report.facts)
            facts.append(
                Tr::tr("%1: %2").arg(u"<b>%1</b>"_s.arg(fact.label.toHtmlEscaped()), m_rich.inlineHtml(fact.markdown)));
        return u"<h1>%1</h1>\n<p class=\"facts\">%2</p>\n"_s.arg(m_report.title.toHtmlEscaped(), facts.join("<br>"_L1));
    }

    QString contents() const
    {
        QString html = u"<nav aria-label=\"%1\"><ul>\n"_s.arg(Tr::tr("Contents"));
        for (qsizetype i = 0; i < m_report.sections.size(); ++i) {
            if (const QString &title = m_report.sections[i].title; !title.isEmpty())
                html +=
                    u"<li><a href=\"#section-%1\">%2</a></li>\n"_s.arg(QString::number(i + 1), title.toHtmlEscaped());
        }
        return html + u"</ul></nav>\n"_s;
    }

    QString sections() const
    {
        QString html;
        for (qsizetype i = 0; i < m_report.sections.size(); ++i) {
            m_progress.report(int(i), int(m_report.sections.size()) * (m_forPages ? 4 : 1));
            const Report::Section &section = m_report.sections[i];
            QString body;
            for (const Report::Block &block : section.blocks)
                body += std::visit(*this, block);
            const QString heading = u"<h2>%1</h2>"_s.arg(section.title.toHtmlEscaped());
            if (section.title.isEmpty() || m_forPages)
                html += (section.title.isEmpty() ? QString() : heading) + body;
            else
                html += u"<details id=\"section-%1\"%2><summary>%3</summary>\n%4</details>\n"_s.arg(
                    QString::number(i + 1), section.folded ? QString() : u" open"_s, heading, body);
        }
        return html;
    }

    QString operator()(const Report::Heading &block) const
    {
        return u"<h3>%1</h3>\n"_s.arg(block.title.toHtmlEscaped());
    }

    QString operator()(const Report::Paragraph &block) const
    {
        if (!block.warning)
            return m_rich.html(block.markdown) + u'\n';
        const QString form = m_forPages
            ? u"<table width=\"100%\" cellpadding=\"5\"><tr><td class=\"warning\">%1</td></tr></table>\n"_s
            : u"<p class=\"warning\">%1</p>\n"_s;
        return form.arg(m_rich.inlineHtml(block.markdown));
    }

    QString operator()(const Report::List &block) const
    {
        QString html = block.lead ? u"<p class=\"lead\">%1</p>\n"_s.arg(itemHtml(*block.lead)) : QString();
        html += block.checklist ? u"<ul class=\"checklist\">\n"_s : u"<ul>\n"_s;
        for (const Report::Item &item : block.items) {
            if (m_progress.isCancelled())
                break;
            const QString box = item.isTicked() ? u"☑"_s : u"☐"_s;
            if (!block.checklist)
                html += u"<li class=\"item\">"_s;
            else if (m_forPages)
                html += item.isTicked() ? u"<li class=\"checked\">"_s : u"<li class=\"unchecked\">"_s;
            else
                html += u"<li class=\"item\"><span class=\"box\">%1</span>"_s.arg(box);
            html += itemHtml(item) + u"</li>\n"_s;
        }
        return html + u"</ul>\n"_s;
    }

    QString operator()(const Report::Table &block) const
    {
        const int whole = std::accumulate(block.shares.begin(), block.shares.end(), 0);
        QString html = m_forPages
            ? u"<table class=\"data\" width=\"100%\" cellspacing=\"0\" cellpadding=\"3\"><thead><tr>"_s
            : u"<table><thead><tr>"_s;
        for (qsizetype column = 0; column < block.headers.size(); ++column) {
            const qsizetype percent =
                block.shares.isEmpty() ? 100 / block.headers.size() : 100 * block.shares[column] / whole;
            html += u"<th align=\"left\" width=\"%1%\">%2</th>"_s.arg(QString::number(percent),
                                                                      block.headers[column].toHtmlEscaped());
        }
        html += u"</tr></thead><tbody>\n"_s;
        for (const QStringList &cells : block.rows) {
            html += u"<tr>"_s;
            for (const QString &cell : cells)
                html += u"<td class=\"cell\">%1</td>"_s.arg(m_rich.inlineHtml(cell));
            html += u"</tr>\n"_s;
        }
        return html + u"</tbody></table>\n"_s;
    }

private:
    QString itemHtml(const Report::Item &item) const
    {
        QString html = m_rich.html(item.markdown);
        // The first paragraph stands on the bullet's own line.
        if (html.startsWith("<p>"_L1))
            html.remove(html.indexOf("</p>"_L1), 4).remove(0, 3);
        QString below;
        if (!item.credit.isEmpty())
            below += u" <span class=\"credit\">%1</span>"_s.arg(m_rich.inlineHtml(item.credit));
        for (const QString &remark : item.remarks)
            below += u"<br><span class=\"remark\">%1</span>"_s.arg(m_rich.inlineHtml(remark));
        if (!item.datum.mark.isBlank())
            below += u"<br><span class=\"mark\">%1</span>"_s.arg(m_rich.inlineHtml(markMarkdown(item.datum.mark)));
        return html.endsWith("</p>"_L1) ? html.insert(html.size() - 4, below) : html + below;
    }

    const Report &m_report;
    RichText m_rich;
    bool m_forPages;
    const Progress &m_progress;
};

} // namespace

QString writeHtml(const Report &report, const Progress &progress)
{
    const HtmlWriter writer(report, false, progress);
    const QString style = styleSheetAt(u":/data/report.css"_s) + syntaxStyleSheet(false)
        + u"\n@media screen and (prefers-color-scheme:dark){%1}"_s.arg(syntaxStyleSheet(true));
    return u"<!DOCTYPE html>\n<html lang=\"%1\"><head><meta charset=\"utf-8\">\n"
           u"<meta name=\"generator\" content=\"Relscope\">\n"
           u"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
           u"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><meta name=\"referrer\" "
           u"content=\"no-referrer\">\n"
           u"<title>%2</title>\n<style>\n%3\n</style></head>\n<body>\n%4<main>\n%5%6</main></body></html>\n"_s.arg(
               QLocale().bcp47Name(), report.title.toHtmlEscaped(), style, writer.contents(), writer.head(),
               writer.sections());
}

QString writePageHtml(const Report &report, const Progress &progress)
{
    const HtmlWriter writer(report, true, progress);
    return u"<html><head><style>%1%2</style></head><body>%3%4</body></html>"_s.arg(
        styleSheetAt(u":/data/pages.css"_s), syntaxStyleSheet(false), writer.head(), writer.sections());
}

} // namespace relscope
