#include "gui/detail/detailpane.h"

#include "gui/detail/codeview.h"
#include "gui/detail/richview.h"
#include "present/tr.h"

#include <QTabBar>

namespace relscope {
namespace {

/// The release around some lines; in a huge one, only their neighbourhood.
SourceSpan surroundingsOf(const Changelog &changelog, const SourceSpan &lines)
{
    constexpr int reach = 1500;
    SourceSpan around{lines.file, std::max(lines.firstLine - reach, 1), lines.firstLine + reach};
    for (const Release &release : changelog.releases) {
        for (const SourceSpan &span : release.sources) {
            if (span.contains(lines))
                return {lines.file, std::max(span.firstLine, around.firstLine),
                        std::min(span.lastLine, around.lastLine)};
        }
    }
    return around;
}

} // namespace

DetailPane::DetailPane(Workspace &workspace, QWidget *parent)
    : QTabWidget(parent)
    , m_workspace(workspace)
    , m_text(new RichView(workspace, this))
    , m_source(new CodeView(this))

{
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Note or source"));
    addTab(m_text, tr("Note"));
    addTab(m_source, tr("Source"));
    m_text->setAccessibleName(tr("Details of the current row"));
    m_source->setAccessibleName(tr("Source text"));
    m_source->setPlaceholderText(tr("Select a row to see where the changelog says it."));
    connect(this, &QTabWidget::currentChanged, this, &DetailPane::updateSource);
    connect(&workspace, &Workspace::catalogChanged, this, [this] { showDetail({}); });
}

void DetailPane::showDetail(const Detail &detail)
{
    if (detail.html == m_detail.html && detail.source == m_detail.source)
        return;
    m_detail = detail;
    m_text->showHtml(detail.html, detail.evidence);
    updateSource();
}

void DetailPane::showSource()
{
    setCurrentWidget(m_source);
}

void DetailPane::updateSource()
{
    if (currentWidget() != m_source)
        return;
    if (!m_detail.source) {
        m_source->showCode({}, 1, {});
        return;
    }
    const Changelog &changelog = m_workspace.catalog()->changelog();
    const SourceSpan lines = *m_detail.source;
    const SourceSpan shown = surroundingsOf(changelog, lines);
    const SourceFile &file = changelog.files[lines.file];
    m_source->showCode(file.lines(shown.firstLine, shown.lastLine), shown.firstLine,
                       file.name.endsWith(".json"_L1) ? u"JSON"_s : u"Markdown"_s);
    m_source->markLines(lines.firstLine, m_detail.marked ? std::min(lines.lastLine, shown.lastLine) : lines.firstLine);
}

} // namespace relscope
