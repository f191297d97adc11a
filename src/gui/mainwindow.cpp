#include "gui/mainwindow.h"

#include "base/tr.h"
#include "gui/browse/browsepage.h"
#include "gui/compare/comparepage.h"
#include "gui/controls/focusring.h"
#include "gui/controls/progressstrip.h"
#include "gui/controls/searchbox.h"
#include "gui/core/taborder.h"
#include "gui/export/exporter.h"
#include "gui/navigation/navigator.h"
#include "gui/review/reviewactions.h"
#include "gui/startpage.h"
#include "present/messages.h"
#include "present/phrases.h"
#include "review/reviewfile.h"
#include "ui_mainwindow.h"

#include <QCloseEvent>
#include <QDesktopServices>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>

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

} // namespace

MainWindow::MainWindow(QWidget *parent)
    : QMainWindow(parent)
    , m_ui(std::make_unique<Ui::MainWindow>())
    , m_workspace(std::make_unique<Workspace>())
{
    m_ui->setupUi(this);
    setWindowIcon(QIcon(u":/icons/relscope.svg"_s));
    auto *progress = new ProgressStrip(this);
    statusBar()->addPermanentWidget(progress);
    m_age = new QLabel(this);
    m_age->setObjectName(u"age"_s);
    statusBar()->addPermanentWidget(m_age);
    connect(m_workspace.get(), &Workspace::jobAnnounced, progress, &ProgressStrip::track);
    m_workspace->announce(m_loader.job(), tr("Reading…"));

    m_search = new SearchBox(*m_workspace, this);
    m_start = new StartPage(this);
    m_loading = new QLabel(this);
    m_loading->setTextFormat(Qt::PlainText);
    m_loading->setAlignment(Qt::AlignCenter);
    m_navigator = new Navigator(*m_workspace, this);
    statusBar()->insertPermanentWidget(1, m_navigator->comparePage()->progressLabel());
    m_exporter = new Exporter(*m_workspace, this);
    m_review = new ReviewActions(*m_workspace, *m_navigator, *m_ui->messages, this);
    for (QWidget *page : std::initializer_list<QWidget *>{m_start, m_loading, m_navigator})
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
}

MainWindow::~MainWindow()
{
    // The views refer to the workspace, which as a member would go before them.
    delete m_review;
    delete m_navigator;
    delete m_search;
    delete m_exporter;
}

void MainWindow::connectMessages()
{
    constexpr int statusMilliseconds = 5000;
    connect(&m_loader, &SourceLoader::loaded, this, &MainWindow::showLoaded);
    connect(&m_loader, &SourceLoader::failed, this, &MainWindow::showFailure);
    connect(&m_loader.job(), &Job::abandoned, this, [this] {
        showCurrentState();
        statusBar()->showMessage(tr("Reading was cancelled."), statusMilliseconds);
    });
    connect(m_workspace.get(), &Workspace::statusPosted, this,
            [this](const QString &text) { statusBar()->showMessage(text, statusMilliseconds); });
    connect(m_workspace.get(), &Workspace::linkHovered, this,
            [this](const QString &url) { statusBar()->showMessage(AppLink::parse(url) ? QString() : url); });
    connect(m_workspace.get(), &Workspace::comparisonChanged, this, [this] {
        updateActions();
        if (m_workspace->comparison())
            remember();
    });
    connect(m_workspace.get(), &Workspace::auditChanged, this, &MainWindow::updateActions);
    connect(m_workspace.get(), &Workspace::reviewChanged, this, &MainWindow::updateActions);
    connect(m_review, &ReviewActions::saved, this, &MainWindow::updateActions);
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
    if (ReviewFile::isReview(request.source.location)) {
        ReviewFile file(request.source.location);
        if (const auto review = file.read(); review && !ReviewFile::isReview(review->source.location))
            open({review->source, request.from.isEmpty() ? review->from : request.from,
                  request.to.isEmpty() ? review->to : request.to, request.lineage, file.path()});
        else
            m_ui->messages->showMessage(
                Tone::Danger,
                (review ? tr("%1 names another review as its source.").arg(file.path()) : textOf(review.error()))
                    + u'\n' + tr("The file was left as it is."));
        return;
    }
    m_request = request;
    m_request.source = request.source.absolute();
    m_ui->messages->hide();
    if (!m_workspace->catalog()) {
        m_loading->setText(tr("Reading %1…").arg(sourceTitle(m_request.source)));
        m_ui->pages->setCurrentWidget(m_loading);
    }
    m_loader.open(m_request.source);
}

void MainWindow::openPaths(const QStringList &paths)
{
    if (!paths.isEmpty())
        open({{paths.first(), paths.sliced(1)}});
}

void MainWindow::addPaths(const QStringList &paths)
{
    Source source = m_loader.source();
    source.additions += paths;
    source.additions.removeDuplicates();
    open({source});
}

void MainWindow::checkFiles(const QStringList &paths)
{
    m_review->session().setAffecting(paths);
    m_navigator->setMode(Navigator::Mode::Compare);
    m_navigator->comparePage()->showFiles();
}

void MainWindow::showLoaded(const CatalogPtr &catalog, bool again)
{
    const Changelog &changelog = catalog->changelog();
    const OpenRequest request = std::exchange(m_request, {});
    const QStringList added = again ? newReleases(m_workspace->catalog()->changelog(), changelog) : QStringList();
    const bool samePackage =
        m_workspace->settings().recent(m_loader.source().location).value_or(Settings::Recent()).source.package
        == m_loader.source().package;
    const bool compares = !request.from.isEmpty() || !request.to.isEmpty();
    if (again) {
        m_navigator->replace(catalog);
    } else {
        const Settings::Recent last =
            m_workspace->settings().recent(m_loader.source().location).value_or(Settings::Recent());
        m_navigator->start(catalog, samePackage ? last.from : QString(), samePackage ? last.to : QString());
        (!request.lineage                            ? m_ui->actionLineageGuess
             : request.lineage == Lineage::Branching ? m_ui->actionLineageBranching
                                                     : m_ui->actionLineageLinear)
            ->trigger();
    }
    if (compares) {
        m_navigator->comparePage()->setEnds(request.from, request.to);
        m_navigator->setMode(Navigator::Mode::Compare);
    }
    remember();
    showCurrentState();
    if (!again)
        m_search->setFocus();

    const QString extent = tr("%Ln release(s)", nullptr, int(changelog.releases.size())) + u", "_s
        + tr("%Ln note(s)", nullptr, int(changelog.notes.size()));
    statusBar()->showMessage(again ? tr("Read again: %1").arg(extent) : extent);
    showNews(changelog, added);
    if (!again || !request.reviewPath.isEmpty())
        m_review->start(m_loader.source(), request.reviewPath);
    else
        m_review->session().setSource(m_loader.source());
    updateActions();
}

void MainWindow::showNews(const Changelog &changelog, const QStringList &added)
{
    constexpr int longestList = 200;
    QStringList lines = textsOf(changelog.fetchWarnings());
    if (const QStringList skipped = textsOf(changelog.skippedFiles()); !skipped.isEmpty())
        lines << tr("%Ln file(s) could not be read; the rest is shown.", nullptr, int(skipped.size())) << skipped;
    const Tone tone = lines.isEmpty() ? Tone::Info : Tone::Warning;
    QList<MessageBar::Step> steps;
    if (!changelog.skippedFiles().isEmpty())
        steps.append({tr("Show Problems"), [this] { m_ui->actionProblems->trigger(); }});
    if (changelog.fetched.isValid() && !added.isEmpty()) {
        lines.prepend(tr("New: %1").arg(shortened(added.join(", "_L1), longestList)));
        steps.append({tr("Show"), [this, newest = added.first()] { m_navigator->goToRelease(newest); }});
    }
    m_ui->messages->showMessage(tone, lines.join(u'\n'), steps);
}

void MainWindow::showFailure(const QString &message, bool again)
{
    const OpenRequest failed = std::exchange(m_request, {});
    showCurrentState();
    if (again) {
        m_ui->messages->showMessage(Tone::Warning, message + u'\n' + tr("What was read before is still shown."),
                                    {{tr("Try Again"), [this] { m_loader.reload(); }}});
    } else {
        m_ui->messages->showMessage(Tone::Danger, message,
                                    {{tr("Try Again"), [this, failed] { open(failed); }},
                                     {tr("Open Another…"), [this] { m_ui->actionOpenFile->trigger(); }}});
    }
}

void MainWindow::showCurrentState()
{
    const CatalogPtr &catalog = m_workspace->catalog();
    const QDateTime fetched = catalog ? catalog->changelog().fetched : QDateTime();
    m_age->setText(fetched.isValid() ? ageText(fetched) : QString());
    m_age->setToolTip(locale().toString(fetched.toLocalTime()));
    fillPackageMenu();
    m_start->setRecent(m_workspace->settings().recent());
    m_ui->pages->setCurrentWidget(catalog ? static_cast<QWidget *>(m_navigator) : m_start);

    updateActions();
}

void MainWindow::closeSource()
{
    m_loader.close();
    m_navigator->start(nullptr, {}, {});
    m_review->start({}, {});
    m_ui->messages->hide();
    statusBar()->clearMessage();
    showCurrentState();
}

void MainWindow::remember()
{
    if (m_loader.source().location != "-"_L1)
        m_workspace->settings().remember(
            {m_loader.source(), m_navigator->comparePage()->from(), m_navigator->comparePage()->to()});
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
        addPaths(paths);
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
