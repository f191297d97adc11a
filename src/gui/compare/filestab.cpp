#include "gui/compare/filestab.h"

#include "models/plantables.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/tr.h"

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
    connect(m_again, &QPushButton::clicked, this, [this] { this->workspace().project().checkFiles(); });
    connect(&workspace, &Workspace::fileCheckChanged, this, &FilesTab::showFindings);
    showFindings();
}

void FilesTab::showFindings()
{
    const Plan &plan = workspace().plan();
    const QString paths = workspace().session().document().review().affecting.join(", "_L1);
    const Message &problem = workspace().project().fileCheckProblem();
    m_again->setEnabled(!paths.isEmpty());
    if (plan.audit)
        setTable(findingTable(plan), tr("%1: %2").arg(paths, auditSummary(*plan.audit)), auditSummary(*plan.audit));
    else if (problem.code() == Code::CheckRunning)
        setTable({}, paths, tr("Checking your files…"));
    else if (!problem.isEmpty())
        setTable({}, paths, textOf(Message(Code::FilesNotChecked, problem)));
    else
        setTable({}, paths,
                 tr("Choose or drop a folder of manifests, Helm charts, units, scripts, rules or dashboards.\n"
                    "Relscope looks in it for what this upgrade removes, renames, deprecates or turns on.\n"
                    "The files are only read, and nothing leaves this machine."));
}

} // namespace relscope
