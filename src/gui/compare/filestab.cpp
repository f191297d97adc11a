#include "gui/compare/filestab.h"

#include "base/tr.h"
#include "models/plantables.h"
#include "present/messages.h"
#include "present/phrases.h"

#include <QPushButton>

namespace relscope {

FilesTab::FilesTab(Workspace &workspace, QWidget *parent)
    : RecordPanel(workspace, u"findings"_s, parent)
    , m_again(new QPushButton(tr("Check Again"), this))
{
    auto *choose = new QPushButton(themeIcon(u"document-open-folder"_s), tr("Choose Folder…"), this);
    addTrailingWidget(m_again);
    addTrailingWidget(choose);
    connect(choose, &QPushButton::clicked, this, &FilesTab::pathsRequested);
    connect(m_again, &QPushButton::clicked, this, &FilesTab::check);
    connect(&workspace, &Workspace::comparisonChanged, this, &FilesTab::check);
    connect(&workspace, &Workspace::reviewChanged, this, [this] {
        if (this->workspace().review().affecting != m_paths)
            check();
    });
    connect(&m_job, &Job::abandoned, this, [this] { showNothing(tr("The check was cancelled.")); });
    workspace.announce(m_job, tr("Checking your files…"));
}

void FilesTab::showNothing(const QString &why)
{
    setTable({}, m_paths.join(", "_L1), why);
    workspace().setAudit(nullptr);
}

void FilesTab::check()
{
    const ComparisonPtr comparison = workspace().comparison();
    m_paths = workspace().review().affecting;
    m_again->setEnabled(!m_paths.isEmpty());
    m_job.cancel();
    if (!comparison || m_paths.isEmpty()) {
        showNothing(tr("Choose or drop a folder of manifests, Helm charts, units, scripts, rules or dashboards.\n"
                       "Relscope looks in it for what this upgrade removes, renames, deprecates or turns on.\n"
                       "The files are only read, and nothing leaves this machine."));
        return;
    }
    m_job.start(
        [comparison, paths = m_paths](const Progress &progress) { return auditFiles(*comparison, paths, progress); },
        [this, comparison](const Result<Audit> &audit) {
            if (!audit) {
                showNothing(textOf(audit.error()));
                Q_EMIT workspace().problemFound(tr("Your files were not checked. %1").arg(textOf(audit.error())));
                return;
            }
            const QStringList caption =
                QStringList{tr("%1: %2").arg(m_paths.join(", "_L1), auditSummary(*audit))} + textsOf(audit->warnings);
            setTable(findingTable(comparison->changelog(), *audit), caption.join(u' '), auditSummary(*audit));
            workspace().setAudit(std::make_shared<const Audit>(*audit));
        });
    showNothing(tr("Checking your files…"));
}

} // namespace relscope
