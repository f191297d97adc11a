#include "gui/detail/detailpane.h"

#include "gui/detail/codeview.h"
#include "gui/detail/richview.h"
#include "present/tr.h"
#include "sources/files.h"

#include <QFileInfo>
#include <QSplitter>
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
    , m_userFile(new CodeView(this))
{
    setDocumentMode(true);
    tabBar()->setAccessibleName(tr("Note or source"));
    auto *halves = new QSplitter(this);
    halves->addWidget(m_text);
    halves->addWidget(m_userFile);
    halves->setSizes({1000, 1000});
    m_userFile->setObjectName(u"userFile"_s);
    m_userFile->setAccessibleName(tr("Your file"));
    m_userFile->hide();
    addTab(halves, tr("Note"));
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
    m_text->showHtml(detail.html);
    showUserFile();
    updateSource();
}

void DetailPane::showUserFile()
{
    constexpr int reach = 500;
    m_reading.cancel();
    m_userFile->setVisible(!m_detail.userFile.isEmpty());
    m_userFile->showCode({}, 1, {});
    if (m_detail.userFile.isEmpty())
        return;
    const int line = m_detail.userLine;
    const int first = std::max(line - reach, 1);
    m_reading.start(
        [path = m_detail.userFile, first, line](const Progress &) {
            // A pipe has been read to its end, and opening it again would wait for a writer.
            const auto text = isStream(path) ? SkipReason::NoRegularFile : readUserFile({path, true});
            const auto *bytes = std::get_if<QByteArray>(&text);
            return SourceFile{{}, {}, bytes ? *bytes : QByteArray()}
                .lines(first, line + reach)
                .remove(u'\r')
                .left(1 << 18);
        },
        [this, first, line](const QString &text) {
            m_userFile->setPlaceholderText(tr("The file can no longer be read."));
            m_userFile->showCode(text, first, QFileInfo(m_detail.userFile).fileName());
            m_userFile->markLines(line, line);
        });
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
