#pragma once

#include "gui/core/workspace.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

class QLabel;
class QSplitter;

namespace relscope {

class Exporter;
class Navigator;
class Opener;
class ProjectList;
class ReviewActions;
class SearchBox;
class StartPage;

/// The frame around one source: menus, the toolbar and messages.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The source is read while the widgets are built.
    explicit MainWindow(const std::optional<OpenRequest> &request = {}, bool isOffline = false);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void open(const OpenRequest &request);

    Workspace &workspace() { return *m_workspace; }

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void buildOpenPage();
    void buildToolBar();
    void sizeIcons();
    void connectFileMenu();
    void connectViewMenu();
    void connectGoMenu();
    void connectHelpMenu();
    void connectMessages();
    void fillRecentMenu();

    void openNewWindow(const std::optional<OpenRequest> &request);
    void openPaths(const QStringList &paths);

    void askForRelease();
    void askForName();

    void fillPackageMenu();

    void connectReviewMenu();
    void checkFiles(const QStringList &paths);
    void askForCluster();
    void checkCluster(const InventoryPtr &cluster);

    void showAge();
    void showTitle();
    void showCurrentState();

    void updateActions();

    std::unique_ptr<Ui::MainWindow> m_ui;
    std::unique_ptr<Workspace> m_workspace;
    /// The user has said what is to become of marks that exist only here.
    bool m_mayClose = false;
    SearchBox *m_search = nullptr;
    StartPage *m_start = nullptr;
    QLabel *m_loading = nullptr;
    QLabel *m_age = nullptr;
    /// The list of projects beside the navigator.
    QSplitter *m_open = nullptr;
    ProjectList *m_projects = nullptr;
    Navigator *m_navigator = nullptr;
    Exporter *m_exporter = nullptr;
    ReviewActions *m_review = nullptr;
    Opener *m_opener = nullptr;
};

} // namespace relscope
