#include "gui/compare/filestab.h"

#include "gui/inventory/editor.h"
#include "inventory/files/ignorerules.h"
#include "models/findingtable.h"
#include "present/findinggroups.h"
#include "present/inventoryphrases.h"
#include "present/messages.h"
#include "present/tr.h"

#include <QComboBox>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QScrollBar>

namespace relscope {

FilesTab::FilesTab(Workspace &workspace, QWidget *parent)
    : RecordPanel(workspace, u"findings"_s, parent)
    , m_grouping(new QComboBox(this))
    , m_again(new QPushButton(tr("Check Again"), this))
{
    m_grouping->setObjectName(u"findingGrouping"_s);
    m_grouping->setAccessibleName(tr("Grouping of the findings"));
    for (const FindingGrouping each :
         {FindingGrouping::Change, FindingGrouping::Chart, FindingGrouping::File, FindingGrouping::Hop})
        m_grouping->addItem(groupingLabel(each));
    auto *choose = new QPushButton(themeIcon(u"document-open-folder"_s), tr("Choose Folder…"), this);

    auto *more = new QPushButton(tr("More"), this);
    more->setObjectName(u"moreOfInventory"_s);
    more->setMenu(new QMenu(more));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_grouping, m_again, choose, more})
        addTrailingWidget(widget);
    table()->markWholeGroups();
    table()->handleActivation();

    connect(m_grouping, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_shown.reset();
        this->workspace().project().setGrouping(FindingGrouping(index));
    });
    connect(choose, &QPushButton::clicked, this, &FilesTab::pathsRequested);

    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMoreMenu(more->menu()); });
    connect(m_again, &QPushButton::clicked, &workspace.session().inventory(), &InventorySession::readAgain);
    connect(table(), &TableView::itemActivated, this, &FilesTab::openInEditor);
    connect(table(), &LinkTableView::menuAboutToShow, this, &FilesTab::addRowActions);
    connect(&workspace, &Workspace::fileCheckChanged, this, &FilesTab::showFindings);
    showFindings();
}

QString FilesTab::caption() const
{
    const AuditPtr &audit = workspace().plan().audit;
    QString paths = workspace().session().document().review().affecting.join(", "_L1);
    if (!audit)
        return paths;
    QStringList lines{clusterSummary(*audit->inventory),
                      paths.isEmpty() ? auditSummary(*audit) : tr("%1: %2").arg(paths, auditSummary(*audit))};
    lines += textsOf(audit->inventory->gaps);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void FilesTab::showFindings()
{
    const Plan &plan = workspace().plan();
    const Message &problem = workspace().project().fileCheckProblem();
    m_again->setVisible(!workspace().session().document().review().affecting.isEmpty());
    m_grouping->setVisible(plan.audit != nullptr);
    // When a file was mended, the next finding takes the place of the one that went.
    const bool keepsPlace = std::exchange(m_shown, plan.comparison) == plan.comparison;
    const auto current = table()->currentItem();
    const int scrolled = table()->verticalScrollBar()->value();
    if (plan.audit)
        setTable(findingTable(plan), caption(), auditSummary(*plan.audit));
    else if (problem.code() == Code::CheckRunning)
        setTable({}, caption(), tr("Checking your files…"));
    else if (!problem.isEmpty())
        setTable({}, caption(), textOf(Message(Code::FilesNotChecked, problem)));
    else
        setTable({}, caption(),
                 tr("Choose or drop a folder of manifests, Helm charts, units, scripts, rules or dashboards, or read a "
                    "cluster.\n"
                    "Relscope looks in it for what this upgrade removes, renames, deprecates or turns on.\n"
                    "It only reads, and nothing leaves this machine."));
    if (keepsPlace && current && findingAt(current))
        table()->setCurrentItem(*current);
    if (keepsPlace)
        table()->verticalScrollBar()->setValue(scrolled);
}

const Finding *FilesTab::findingAt(std::optional<int> item) const
{
    const AuditPtr &audit = workspace().plan().audit;
    const std::optional<ItemRef> ref = item && *item < model().totalCount() ? model().record(*item).item : std::nullopt;
    return audit && ref && ref->type == ItemRef::Type::Finding && ref->position < audit->findings.size()
        ? &audit->findings[ref->position]
        : nullptr;
}

void FilesTab::openInEditor(int item)
{
    const Finding *finding = findingAt(item);
    if (!finding)
        return;
    const QString file = workspace().plan().audit->originOf(*finding).editable;
    const QString chosen = workspace().settings().editor();
    const QStringList call = editorCall(chosen.isEmpty() ? installedEditorCommand() : chosen, file, finding->line);
    if (file.isEmpty())
        Q_EMIT workspace().statusPosted(tr("This finding is in no file that an editor could open."));
    else if (call.isEmpty())
        Q_EMIT workspace().problemFound(tr("No editor was found. Name yours in the preferences."));
    else if (!QProcess::startDetached(call.first(), call.sliced(1)))
        Q_EMIT workspace().problemFound(
            tr("The editor “%1” could not be started. Name another in the preferences.").arg(call.first()));
}

void FilesTab::addRowActions(QMenu *menu)
{
    const auto item = table()->currentItem();
    const Finding *finding = findingAt(item);
    if (!item || !finding)
        return;
    const Origin &origin = workspace().plan().audit->originOf(*finding);
    menu->addSeparator();
    menu->addAction(tr("&Trace %1").arg(QString(finding->what.subject.name).replace(u'&', "&&"_L1)), this,
                    [this, name = finding->what.subject.name] {
                        Q_EMIT workspace().linkActivated(AppLink::to(AppLink::Action::Trace, name));
                    });
    if (origin.editable.isEmpty())
        return;
    menu->addAction(tr("Open in &Editor"), this, [this, item] { openInEditor(*item); });
    // What the user names is always read, so only what lies below it can be excluded.
    QMenu *choices = origin.portable.contains(u'/') ? menu->addMenu(tr("E&xclude")) : nullptr;
    for (QString path = origin.portable; path.contains(u'/'); path = path.section(u'/', 0, -2)) {
        choices->addAction(QString(path).replace(u'&', "&&"_L1), this, [this, path] {
            Session &session = workspace().session();
            session.setExclusions(session.document().review().exclude + QStringList{patternOfPath(path)},
                                  tr("Exclude"));
        });
    }
}

void FilesTab::fillMoreMenu(QMenu *menu)
{
    InventorySession &session = workspace().session().inventory();
    menu->clear();
    menu->addAction(tr("E&xclusions…"), this, &FilesTab::askForExclusions);
    menu->addAction(tr("Save a &Snapshot…"), this, [this, &session] { Q_EMIT exportRequested(session.inventory()); })
        ->setEnabled(session.inventory() != nullptr);
    menu->addAction(tr("&Forget the Cluster"), this, [&session] { session.setCluster(nullptr); })
        ->setEnabled(!workspace().session().document().review().context.isEmpty());
}

void FilesTab::askForExclusions()
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->findChild<QPlainTextEdit *>()->setTabChangesFocus(true);
    dialog->setWindowTitle(tr("Exclusions"));
    dialog->setLabelText(tr("What not to check, one pattern on each line, as in .gitignore:"));
    dialog->setTextValue(workspace().session().document().review().exclude.join(u'\n'));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString &text) {
        workspace().session().setExclusions(text.split(u'\n', Qt::SkipEmptyParts), tr("Exclusions"));
    });
    dialog->open();
}

} // namespace relscope
