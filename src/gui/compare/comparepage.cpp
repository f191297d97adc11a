#include "gui/compare/comparepage.h"

#include "gui/compare/changestab.h"
#include "gui/compare/difftab.h"
#include "gui/controls/messagebar.h"
#include "gui/controls/versionpicker.h"
#include "gui/tables/recordpanel.h"
#include "models/impacttables.h"
#include "models/recordtables.h"
#include "present/impactphrases.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/tr.h"

#include "gui/controls/elidedlabel.h"
#include "gui/plan/plantab.h"
#include "present/riskphrases.h"
#include "session/relevance.h"
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace relscope {

ComparePage::ComparePage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_from(new VersionPicker(workspace, this))
    , m_to(new VersionPicker(workspace, this))
    , m_remark(new ElidedLabel(this))
    , m_progress(new QLabel(this))
    , m_problem(new MessageBar(this))
    , m_tabs(new QTabWidget(this))
    , m_plan(new PlanTab(workspace, this))
    , m_changes(new ChangesTab(workspace, this))
    , m_diff(new DiffTab(workspace, this))
    , m_impact(new RecordPanel(workspace, u"impact"_s, this))

    , m_security(new RecordPanel(workspace, u"security"_s, this))
    , m_dependencies(new RecordPanel(workspace, u"dependencies"_s, this))
{
    m_problem->setObjectName(u"compareProblem"_s);
    m_problem->setClosable(false);
    buildTabs();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(buildBar());
    layout->addWidget(m_problem);
    layout->addWidget(withDetailPane(m_tabs, u"compareDetailSplitter"_s), 1);

    connect(&workspace, &Workspace::comparisonChanged, this, &ComparePage::showComparison);
    connect(&workspace, &Workspace::planChanged, this, &ComparePage::showReview);
    connect(&workspace, &Workspace::endsChanged, this, &ComparePage::showEnds);
    showComparison();
}

QHBoxLayout *ComparePage::buildBar()
{
    auto *swap = new QToolButton(this);
    swap->setObjectName(u"swap"_s);
    swap->setAutoRaise(true);
    swap->setText(u"⇄"_s);
    swap->setAccessibleName(tr("Swap the versions"));
    swap->setToolTip(swap->accessibleName());
    connect(swap, &QToolButton::clicked, this, [this] { setEnds(to(), from()); });
    m_remark->setObjectName(u"versionRemark"_s);

    m_remark->setForegroundRole(QPalette::PlaceholderText);

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(6);
    const auto addPicker = [&](VersionPicker *picker, const QString &name, const QString &title) {
        auto *label = new QLabel(title, this);
        label->setBuddy(picker);
        // The hint is kerned, but a letter with a mnemonic is drawn by itself.
        label->setMinimumWidth(label->sizeHint().width() + 3);
        label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        picker->setObjectName(name);
        picker->setAccessibleName(withoutMnemonic(title));
        picker->setToolTip(
            tr("A release, a line such as 1.30, “latest”, a vendor's version, or the output of “kubectl version”"));
        connect(picker, &VersionPicker::picked, this, [this] { setEnds(m_from->version(), m_to->version()); });
        bar->addWidget(label);
        bar->addWidget(picker);
    };
    addPicker(m_from, u"from"_s, tr("Fro&m"));
    bar->addWidget(swap);
    addPicker(m_to, u"to"_s, tr("&To"));
    bar->addSpacing(6);
    bar->addWidget(m_remark, 1);
    m_setup = new QToolButton(this);
    m_setup->setObjectName(u"setup"_s);
    m_setup->setAutoRaise(true);
    m_setup->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_setup->setIcon(themeIcon(u"view-filter"_s));
    m_setup->setToolTip(tr("Set aside the notes that cannot concern your cluster"));
    m_setup->hide();
    connect(m_setup, &QToolButton::clicked, this, &ComparePage::setupRequested);
    bar->addWidget(m_setup);
    auto *cluster = new QToolButton(this);
    cluster->setObjectName(u"cluster"_s);
    cluster->setAutoRaise(true);
    cluster->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    cluster->setIcon(themeIcon(u"network-connect"_s));
    cluster->setText(tr("Cluster…"));
    cluster->setToolTip(tr("Start from what a cluster runs, and check it"));
    connect(cluster, &QToolButton::clicked, this, &ComparePage::clusterRequested);
    bar->addWidget(cluster);

    return bar;
}

void ComparePage::buildTabs()
{
    m_tabs->setObjectName(u"compareTabs"_s);
    m_tabs->setDocumentMode(true);
    const auto add = [this](Panel *tab, const QString &title) {
        m_tabs->addTab(tab, title);
        follow(tab);
        if (qobject_cast<RecordPanel *>(tab))
            tab->table()->setAccessibleName(title);
    };
    add(m_plan, tr("Plan"));
    add(m_changes, tr("All notes"));
    add(m_diff, tr("Diff"));
    add(m_impact, tr("Impact"));
    add(m_security, tr("Security"));
    add(m_dependencies, tr("Dependencies"));
    m_impact->obeySavedFilter();
    // The tabs know these keys too, but only while the focus is inside them.
    new QShortcut(Qt::CTRL | Qt::Key_Tab, this, this, [this] { stepTab(1); });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this, this, [this] { stepTab(-1); });
    m_progress->setObjectName(u"reviewStatus"_s);
    m_tabs->tabBar()->setAccessibleName(tr("Views of the comparison"));

    m_progress->setContentsMargins(8, 0, 8, 0);
    connect(m_plan, &PlanTab::snapshotRequested, this, &ComparePage::snapshotRequested);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        updateDetail();
        showReview();
        Q_EMIT navigated();
    });
    connect(m_plan, &PlanTab::endPicked, this, [this](ReleaseIndex release, bool isStart) {
        const QString version = workspace().catalog()->changelog().versionText(release);
        setEnds(isStart ? version : from(), isStart ? to() : version);
    });
}

QWidget *ComparePage::progressLabel() const
{
    return m_progress;
}

void ComparePage::askForStart()
{
    m_from->setFocus(Qt::ShortcutFocusReason);
    m_from->lineEdit()->selectAll();
}

void ComparePage::focusPlan()
{
    m_plan->table()->setFocus();
}

void ComparePage::stepTab(int step)
{
    int next = tab();
    do
        next = (next + step + m_tabs->count()) % m_tabs->count();
    while (!m_tabs->isTabVisible(next));
    m_tabs->setCurrentIndex(next);
}

QString ComparePage::from() const
{
    return workspace().project().ends().from;
}

QString ComparePage::to() const
{
    return workspace().project().ends().to;
}

void ComparePage::setEnds(const QString &from, const QString &to)
{
    workspace().project().setEnds({from, to, workspace().project().ends().lineage});
}

int ComparePage::tab() const
{
    return m_tabs->currentIndex();
}

void ComparePage::setTab(int tab)
{
    if (m_tabs->isTabVisible(tab))
        m_tabs->setCurrentIndex(tab);
}

void ComparePage::goToDifference(bool forwards)
{
    m_tabs->setCurrentWidget(m_diff);
    m_diff->goToDifference(forwards);
}

void ComparePage::showPlan(const QString &key)
{
    m_tabs->setCurrentWidget(m_plan);
    if (!key.isEmpty())
        m_plan->showMark(key);
}

void ComparePage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    workspace().project().setComparisonWanted(true);
}

void ComparePage::hideEvent(QHideEvent *event)
{
    Page::hideEvent(event);
    workspace().project().setComparisonWanted(false);
}

void ComparePage::showEnds()
{
    const ProjectSession &project = workspace().project();
    for (const auto &[picker, version] : {std::pair(m_from, from()), std::pair(m_to, to())}) {
        if (picker->version() != version)
            picker->setVersion(version);
    }
    m_remark->showText(textsOf(project.endRemarks()).join(u' '));
    if (project.endProblems().value(0).code() == Code::ComparisonCancelled)
        m_problem->showMessage(Tone::Info, linesOf(project.endProblems()),
                               {{tr("Try Again"), [this] { workspace().project().compare(); }}});
    else
        m_problem->showMessage(Tone::Danger, linesOf(project.endProblems()));
    Q_EMIT navigated();
}

/// Hiding them drives the focus out, where the next key for marking would be typed as text. It returns with them.
void ComparePage::showTabs(bool shown)
{
    const bool hadFocus = !m_tabs->isHidden() && m_tabs->isAncestorOf(window()->focusWidget());
    QWidget *focused = window()->focusWidget();
    m_tabs->setVisible(shown);
    if (!shown && hadFocus) {
        m_focusInTabs = focused;
        setFocus();
    } else if (shown && m_focusInTabs && focused == this) {
        m_focusInTabs->setFocus();
    }
}

void ComparePage::showComparison()
{
    const ComparisonPtr &comparison = workspace().comparison();
    showTabs(comparison != nullptr);
    showSecurity();
    m_tablesJob.cancel();
    m_dependencies->setTable({}, {}, {});
    m_impact->setTable({}, {}, {});
    if (comparison) {
        m_tablesJob.start(
            [comparison](const Progress &) {
                return std::pair(impactTable(*comparison), dependencyTable(*comparison));
            },
            [this, comparison](const std::pair<RecordTable, RecordTable> &tables) {
                m_impact->setTable(tables.first, impactCaption(*comparison), tr("The new notes name none."));
                m_tabs->setTabVisible(m_tabs->indexOf(m_impact), !tables.first.records.isEmpty());
                m_dependencies->setTable(tables.second, tr("The net change between the two versions."),
                                         tr("The changelog lists no difference in dependencies."));
            });
        const auto &releases = comparison->changelog().releases;
        m_tabs->setTabVisible(m_tabs->indexOf(m_security), !comparison->advisories.isEmpty());
        m_tabs->setTabVisible(
            m_tabs->indexOf(m_dependencies),
            !comparison->components.isEmpty()
                || !std::ranges::all_of(releases, &QList<DependencyChange>::isEmpty, &Release::dependencies));
    }
    updateDetail();
}

void ComparePage::showSecurity()
{
    const Plan &plan = workspace().plan();
    m_shownSetup = plan.setup;
    m_security->setTable(plan.comparison ? securityTable(plan) : RecordTable(), securityDisclaimer(), {});
}

void ComparePage::showSetup()
{
    const Plan &plan = workspace().plan();
    if (plan.setup != m_shownSetup)
        showSecurity();
    const auto proposed = proposeSetup(from(), plan.audit.get()).cluster;
    m_setup->setVisible(plan.comparison && (plan.setup || plan.comparison->catalog->profile().hasSetups));
    m_setup->setText(plan.setup     ? tr("Set-up: %1").arg(setupSummary(*plan.setup))
                         : proposed ? tr("Set-up: %1?").arg(clusterLabel(*proposed))
                                    : tr("Set-up…"));
}

void ComparePage::showReview()
{
    const Plan &plan = workspace().plan();
    showSetup();
    m_progress->setText(plan.comparison && panel() != m_plan ? workspace().readiness().tally.progressText()
                                                             : QString());
}

Panel *ComparePage::panel() const
{
    return workspace().comparison() ? qobject_cast<Panel *>(m_tabs->currentWidget()) : nullptr;
}

std::optional<Exportable> ComparePage::exportable() const
{
    if (panel() == m_diff && m_diff->exportable())
        return m_diff->exportable();
    if (!workspace().comparison() || workspace().project().isBusy()
        || workspace().session().inventory().job().isRunning()
        || (!workspace().shownKey() && workspace().session().stack().isBusy()))
        return std::nullopt;
    return Exportable::comparison(workspace().plan());
}

} // namespace relscope
