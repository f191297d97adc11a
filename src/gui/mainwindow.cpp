#include "gui/mainwindow.h"

#include "gui/browse/browsepage.h"
#include "gui/compare/comparepage.h"
#include "gui/controls/focusring.h"
#include "gui/controls/progressstrip.h"
#include "gui/controls/searchbox.h"
#include "gui/core/taborder.h"
#include "gui/export/exporter.h"
#include "gui/inventory/clusterdialog.h"
#include "gui/navigation/navigator.h"
#include "gui/open/opener.h"
#include "gui/review/reviewactions.h"
#include "gui/stack/projectlist.h"
#include "gui/startpage.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "present/tr.h"
#include "review/reviewfile.h"
#include "ui_mainwindow.h"

#include <QCloseEvent>
#include <QDesktopServices>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>
#include <QSplitter>

namespace relscope {
namespace {

QStringList localPaths(const QMimeData *data)
{
    QStringList paths;
    for (const QUrl &url : data->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

/// A review can fail at once, before there is a bar to say so.
bool canBeReadEarly(const OpenRequest &request)
{
    return request.reviewPath.isEmpty() && !request.source.location.isEmpty()
        && !ReviewFile::isReview(request.source.location);
}

std::unique_ptr<Workspace> workspaceFor(std::optional<OpenRequest> request, bool isOffline)
{
    auto workspace = std::make_unique<Workspace>();
    if (isOffline)
        workspace->session().stayOffline();
    if (request && canBeReadEarly(*request)) {
        request->source = request->source.absolute();
        workspace->session().open(*request);
    }
    return workspace;
}

} // namespace

MainWindow::MainWindow(const std::optional<OpenRequest> &request, bool isOffline)
    : m_ui(std::make_unique<Ui::MainWindow>())
    , m_workspace(workspaceFor(request, isOffline))
{
    m_ui->setupUi(this);
    setWindowIcon(QIcon(u":/icons/relscope.svg"_s));
    auto *progress = new ProgressStrip(this);
    statusBar()->addPermanentWidget(progress);
    m_age = new QLabel(this);
    m_age->setObjectName(u"age"_s);
    statusBar()->addPermanentWidget(m_age);
    connect(m_workspace.get(), &Workspace::jobAnnounced, progress, &ProgressStrip::track);
    ProjectSession &project = m_workspace->project();
    m_workspace->announce(project.loader().job(), tr("Reading…"));
    m_workspace->announce(project.comparisonJob(), tr("Comparing…"));
    m_workspace->announce(m_workspace->session().inventory().job(), tr("Checking your files…"));
    m_workspace->announce(project.fileCheckJob(), tr("Checking your files…"));

    m_search = new SearchBox(*m_workspace, this);
    m_start = new StartPage(this);
    m_loading = new QLabel(this);
    m_loading->setTextFormat(Qt::PlainText);
    m_loading->setAlignment(Qt::AlignCenter);
    buildOpenPage();
    statusBar()->insertPermanentWidget(1, m_navigator->comparePage()->progressLabel());
    m_exporter = new Exporter(*m_workspace, this);
    m_review = new ReviewActions(*m_workspace, *m_navigator, *m_ui->messages, this);
    m_opener = new Opener(*m_workspace, *m_navigator, m_review->saver(), *m_ui->messages, this);
    for (QWidget *page : std::initializer_list<QWidget *>{m_start, m_loading, m_open})
        m_ui->pages->addWidget(page);

    buildToolBar();
    connectFileMenu();
    connectViewMenu();
    connectGoMenu();
    connectReviewMenu();
    connectHelpMenu();
    connectMessages();
    orderTabsByLayout(this);
    new FocusRing(this);
    sizeIcons();
    restoreGeometry(m_workspace->settings().viewState(u"geometry"_s).toByteArray());
    showCurrentState();
    if (request)
        canBeReadEarly(*request) ? m_opener->announce(request->source.absolute()) : open(*request);
}

MainWindow::~MainWindow()
{
    // The views refer to the workspace, which as a member would go before them.
    delete m_opener;
    delete m_review;
    delete m_open;
    delete m_search;
    delete m_exporter;
}

void MainWindow::buildOpenPage()
{
    m_open = new QSplitter(this);
    m_open->setObjectName(u"projectsSplitter"_s);
    m_projects = new ProjectList(*m_workspace, m_open);
    m_navigator = new Navigator(*m_workspace, m_open);
    m_open->setChildrenCollapsible(false);
    m_open->setStretchFactor(1, 1);
    m_open->setSizes({210, 1070});
    m_workspace->settings().track(m_open);
    connect(m_projects, &ProjectList::projectChosen, m_navigator, &Navigator::showProject);
}

void MainWindow::connectMessages()
{
    constexpr int statusMilliseconds = 5000;
    connect(m_opener, &Opener::waiting, this, [this](const QString &text) {
        m_loading->setText(text);
        m_ui->pages->setCurrentWidget(m_loading);
    });
    connect(m_opener, &Opener::finished, this, [this](bool isNewSource) {
        showCurrentState();
        if (!isNewSource)
            return;
        // In a plan the keys are for marking.
        if (m_navigator->mode() == Navigator::Mode::Compare)
            m_navigator->comparePage()->focusPlan();
        else
            m_search->setFocus();
    });
    connect(m_opener, &Opener::problemsRequested, m_ui->actionProblems, &QAction::trigger);
    connect(m_opener, &Opener::newWindowRequested, this, &MainWindow::openNewWindow);
    connect(m_workspace.get(), &Workspace::statusPosted, this,
            [this](const QString &text) { statusBar()->showMessage(text, statusMilliseconds); });
    connect(m_workspace.get(), &Workspace::linkHovered, this,
            [this](const QString &url) { statusBar()->showMessage(AppLink::parse(url) ? QString() : url); });
    connect(m_workspace.get(), &Workspace::planChanged, this, &MainWindow::updateActions);
    connect(m_workspace.get(), &Workspace::fileCheckChanged, this, &MainWindow::updateActions);
    connect(&m_workspace->session().document(), &ReviewDocument::changed, this, &MainWindow::showTitle);
    connect(m_workspace.get(), &Workspace::catalogChanged, this, &MainWindow::showAge);
    connect(m_navigator, &Navigator::placeChanged, this, &MainWindow::updateActions);
    connect(m_workspace.get(), &Workspace::problemFound, this,
            [this](const QString &message) { m_ui->messages->showMessage(Tone::Warning, message); });
    connect(m_exporter, &Exporter::failed, this, [this](const QString &message) {
        m_ui->messages->showMessage(Tone::Danger, message,
                                    {{tr("Export Again…"), [this] { m_ui->actionExport->trigger(); }}});
    });
    connect(m_exporter, &Exporter::written, this, [this](const QString &path) {
        m_ui->messages->showMessage(Tone::Good, tr("Exported to %1").arg(path),
                                    {{tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }}});
    });
}

void MainWindow::open(const OpenRequest &request)
{
    m_opener->open(request);
}

void MainWindow::openNewWindow(const std::optional<OpenRequest> &request)
{
    auto *window = new MainWindow(request, m_workspace->session().isOffline());
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
}

void MainWindow::openPaths(const QStringList &paths)
{
    if (!paths.isEmpty())
        open({{paths.first(), paths.sliced(1)}});
}

void MainWindow::checkFiles(const QStringList &paths)
{
    m_workspace->session().setAffecting(paths, tr("Check My Files"));
    if (m_workspace->shownKey())
        m_navigator->showProject({});
    m_navigator->setMode(Navigator::Mode::Compare);
    m_navigator->comparePage()->showPlan();
}

void MainWindow::askForCluster()
{
    auto *dialog = new ClusterDialog(m_workspace->session().document().review().context, this);
    connect(dialog, &ClusterDialog::clusterRead, this, &MainWindow::checkCluster);
    dialog->open();
}

void MainWindow::checkCluster(const InventoryPtr &cluster)
{
    if (!m_workspace->catalog()) {
        open({.source = {u"kubernetes"_s}, .from = cluster->server, .cluster = cluster});
        return;
    }
    m_workspace->session().inventory().setCluster(cluster);
    if (m_workspace->shownKey())
        m_navigator->showProject({});
    ComparePage *page = m_navigator->comparePage();
    if (m_workspace->catalog()->profile().isKubernetes())
        page->setEnds(cluster->server, page->to());
    m_navigator->setMode(Navigator::Mode::Compare);
    page->showPlan();
}

void MainWindow::showAge()
{
    const QDateTime fetched = m_workspace->catalog() ? m_workspace->catalog()->changelog().fetched : QDateTime();
    m_age->setText(fetched.isValid() ? ageText(fetched) : QString());
    m_age->setToolTip(locale().toString(fetched.toLocalTime()));
}

void MainWindow::showCurrentState()
{
    const CatalogPtr &catalog = m_workspace->catalog();
    fillPackageMenu();
    m_start->setRecent(m_workspace->settings().recent());
    m_ui->pages->setCurrentWidget(catalog ? static_cast<QWidget *>(m_open) : m_start);

    updateActions();
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::FontChange && m_search)
        sizeIcons();
}

void MainWindow::sizeIcons()
{
    const int side = 16 * m_workspace->settings().zoom() / 100;
    m_ui->toolBar->setIconSize({side, side});
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_mayClose && m_workspace->session().document().existsOnlyHere()) {
        event->ignore();
        m_review->saver().whenSafeToLeave([this] {
            m_mayClose = true;
            close();
        });
        return;
    }
    m_workspace->settings().setViewState(u"geometry"_s, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localPaths(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QStringList paths = localPaths(event->mimeData());
    const bool isOpen = m_workspace->catalog() && std::ranges::none_of(paths, ReviewFile::isReview);
    const bool jsonNotes = std::ranges::all_of(paths, [](const QString &path) {
        return path.endsWith(".json"_L1) && QFileInfo(path).fileName().contains("notes"_L1);
    });
    if (isOpen && jsonNotes)
        m_opener->addPaths(paths);
    else if (isOpen && m_navigator->mode() == Navigator::Mode::Compare)
        checkFiles(paths);
    else
        openPaths(paths);
    event->acceptProposedAction();
}

void MainWindow::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        m_navigator->go(event->button() == Qt::BackButton ? -1 : 1);
    QMainWindow::mousePressEvent(event);
}

} // namespace relscope
