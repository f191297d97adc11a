#pragma once

#include "gui/core/sourceloader.h"
#include "gui/core/workspace.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

class QLabel;

namespace relscope {

class Exporter;
class Navigator;
class ReviewActions;
class SearchBox;
class StartPage;

/// What to show once a source has loaded.
struct OpenRequest {
    Source source;
    /// With either, the window opens on Compare.
    QString from;
    QString to;
    std::optional<Lineage> lineage;
    /// Set when the source was named by a review file.
    QString reviewPath;
};

/// The frame around one source: menus, the toolbar, messages, and opening and closing.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget *parent = nullptr);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void open(const OpenRequest &request);
    void stayOffline() { m_loader.stayOffline(); }
    Workspace &workspace() { return *m_workspace; }

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void buildToolBar();
    void sizeIcons();
    void connectFileMenu();
    void connectViewMenu();
    void connectGoMenu();
    void connectHelpMenu();
    void connectMessages();
    void fillRecentMenu();

    void choosePaths(const QString &title, bool folder, const std::function<void(const QStringList &)> &use);
    void openPaths(const QStringList &paths);
    void addPaths(const QStringList &paths);
    void askForRelease();
    void askForName();
    void askForAddress();
    void fillPackageMenu();
    void showNews(const Changelog &changelog, const QStringList &added);
    void connectReviewMenu();
    void checkFiles(const QStringList &paths);

    void showLoaded(const CatalogPtr &catalog, bool again);
    void showFailure(const QString &message, bool again);
    void showCurrentState();
    void closeSource();
    void remember();
    void updateActions();

    std::unique_ptr<Ui::MainWindow> m_ui;
    std::unique_ptr<Workspace> m_workspace;
    SourceLoader m_loader;
    OpenRequest m_request;
    SearchBox *m_search = nullptr;
    StartPage *m_start = nullptr;
    QLabel *m_loading = nullptr;
    QLabel *m_age = nullptr;
    Navigator *m_navigator = nullptr;
    Exporter *m_exporter = nullptr;
    ReviewActions *m_review = nullptr;
};

} // namespace relscope
