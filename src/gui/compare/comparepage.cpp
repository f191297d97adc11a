#include "gui/compare/comparepage.h"

#include "gui/compare/changestab.h"
#include "gui/compare/difftab.h"
#include "gui/compare/filestab.h"
#include "gui/compare/summarytab.h"
#include "gui/controls/messagebar.h"
#include "gui/controls/versionpicker.h"
#include "gui/tables/recordpanel.h"
#include "models/impacttables.h"
#include "models/plantables.h"
#include "models/recordtables.h"
#include "present/impactphrases.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/reviewphrases.h"
#include "present/tr.h"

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
    , m_remark(new QLabel(this))
    , m_progress(new QLabel(this))
    , m_problem(new MessageBar(this))
    , m_tabs(new QTabWidget(this))
    , m_summary(new SummaryTab(workspace, this))
    , m_changes(new ChangesTab(workspace, this))
    , m_diff(new DiffTab(workspace, this))
    , m_impact(new RecordPanel(workspace, u"impact"_s, this))
    , m_files(new FilesTab(workspace, this))
    , m_marks(new RecordPanel(workspace, u"marks"_s, this))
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
    m_remark->setTextFormat(Qt::PlainText);
    m_remark->setWordWrap(true);
    m_remark->setForegroundRole(QPalette::PlaceholderText);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(6);
    const auto addPicker = [&](VersionPicker *picker, const QString &name, const QString &title) {
        auto *label = new QLabel(title, this);
        label->setBuddy(picker);
        label->setMinimumWidth(label->sizeHint().width() + 2);
        picker->setObjectName(name);
        picker->setAccessibleName(withoutMnemonic(title));
        picker->setToolTip(
            tr("A release, a line such as 1.30, “latest”, a vendor's version, or the output of “kubectl version”"));
        connect(picker, &VersionPicker::picked, this, [this] { setEnds(m_from->version(), m_to->version()); });
        bar->addWidget(label);
        bar->addWidget(picker);
    };
    addPicker(m_from, u"from"_s, tr("F&rom"));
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
    add(m_summary, tr("Summary"));
    add(m_files, tr("What I run"));
    add(m_impact, tr("Impact"));
    add(m_changes, tr("Notes"));
    add(m_diff, tr("Side by side"));
    add(m_security, tr("Security"));
    add(m_dependencies, tr("Dependencies"));
    add(m_marks, tr("Review"));
    m_impact->obeySavedFilter();
    // The tabs know these keys too, but only while the focus is inside them.
    new QShortcut(Qt::CTRL | Qt::Key_Tab, this, this, [this] { stepTab(1); });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this, this, [this] { stepTab(-1); });
    m_progress->setObjectName(u"reviewProgress"_s);
    m_tabs->tabBar()->setAccessibleName(tr("Views of the comparison"));
    m_progress->setTextFormat(Qt::RichText);
    m_progress->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_progress->setContentsMargins(8, 0, 8, 0);
    connect(m_progress, &QLabel::linkActivated, this, [this](const QString &link) {
        if (link == "filter"_L1) {
            Q_EMIT filterRequested();
            return;
        }
        m_tabs->setCurrentWidget(m_summary);
        m_summary->showSetAside();
    });
    connect(m_files, &FilesTab::pathsRequested, this, &ComparePage::filesRequested);

    connect(m_files, &FilesTab::exportRequested, this, &ComparePage::snapshotRequested);
    connect(m_summary, &SummaryTab::findingsRequested, this, &ComparePage::showFiles);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        updateDetail();
        Q_EMIT navigated();
    });
    connect(m_summary, &SummaryTab::notesRequested, this, &ComparePage::showNotes);
    connect(m_summary, &SummaryTab::securityRequested, this, [this] {
        m_tabs->setCurrentWidget(m_security);
        m_security->table()->setFocus();
    });
    connect(m_summary, &SummaryTab::endPicked, this, [this](ReleaseIndex release, bool isStart) {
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

void ComparePage::showFiles()
{
    m_tabs->setCurrentWidget(m_files);
}

void ComparePage::showNotes(ChangeStatus status, const QString &terms)
{
    m_tabs->setCurrentWidget(m_changes);
    if (!terms.isEmpty())
        workspace().setQuery(
            Query((QString(workspace().query().withValues(Field::Is, {}).text()).remove("-is:action"_L1) + u' ' + terms)
                      .simplified()));
    m_changes->showStatus(status);
    m_changes->table()->setFocus();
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
    m_remark->setText(textsOf(project.endRemarks()).join(u' '));
    if (project.endProblems().value(0).code() == Code::ComparisonCancelled)
        m_problem->showMessage(Tone::Info, linesOf(project.endProblems()),
                               {{tr("Try Again"), [this] { workspace().project().compare(); }}});
    else
        m_problem->showMessage(Tone::Danger, linesOf(project.endProblems()));
    Q_EMIT navigated();
}

void ComparePage::showComparison()
{
    const ComparisonPtr &comparison = workspace().comparison();
    m_tabs->setVisible(comparison != nullptr);
    showSecurity();
    m_dependencies->setTable(comparison ? dependencyTable(*comparison) : RecordTable(),
                             tr("The net change between the two versions."),
                             tr("The changelog lists no difference in dependencies."));
    m_impactJob.cancel();
    m_impact->setTable({}, {}, {});
    if (comparison) {
        m_impactJob.start([comparison](const Progress &) { return impactTable(*comparison); },
                          [this, comparison](const RecordTable &table) {
                              m_impact->setTable(table, impactCaption(*comparison), tr("The new notes name none."));
                              m_tabs->setTabVisible(m_tabs->indexOf(m_impact), !table.records.isEmpty());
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
    m_setup->setVisible(plan.comparison && (plan.setup || plan.comparison->catalog->profile().isKubernetes()));
    m_setup->setText(plan.setup     ? tr("Set-up: %1").arg(setupSummary(*plan.setup))
                         : proposed ? tr("Set-up: %1?").arg(clusterLabel(*proposed))
                                    : tr("Set-up…"));
}

void ComparePage::showReview()
{
    const Plan &plan = workspace().plan();
    showSetup();
    if (!plan.comparison) {
        m_progress->clear();
        m_marks->setTable({}, {}, {});
        return;
    }
    QStringList parts{progressText(plan.progress()).toHtmlEscaped()};
    const auto [byFilter, bySetup] = plan.setAsideCount();
    if (!plan.filter.isEmpty())
        parts.prepend(htmlLink(tr("%Ln set aside", nullptr, byFilter), u"filter"_s));
    if (bySetup > 0)
        parts.prepend(htmlLink(tr("%Ln not for your set-up", nullptr, bySetup), u"setup"_s));
    parts.removeAll(QString());
    m_progress->setText(parts.join(u" · "_s));
    m_progress->setToolTip(plan.filter.isEmpty()
                               ? tr("Select rows and press T (to do), D (done), N (not relevant) or C (comment).")
                               : u"<qt>%1</qt>"_s.arg(plan.filter.text().toHtmlEscaped()));
    m_marks->setTable(markTable(plan), tr("Every mark of this review."),
                      tr("Nothing is marked yet. Select rows in any tab and press T, D, N or C."));
}

Panel *ComparePage::panel() const
{
    return workspace().comparison() ? qobject_cast<Panel *>(m_tabs->currentWidget()) : nullptr;
}

std::optional<Exportable> ComparePage::exportable() const
{
    if (panel() == m_diff && m_diff->exportable())
        return m_diff->exportable();
    if (!workspace().comparison() || workspace().project().fileCheckJob().isRunning()
        || workspace().session().inventory().job().isRunning())
        return std::nullopt;
    return Exportable::comparison(workspace().plan());
}

} // namespace relscope
