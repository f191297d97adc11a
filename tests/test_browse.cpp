#include "gui/browse/browsepage.h"
#include "gui/browse/releasetree.h"
#include "gui/detail/codeview.h"
#include "models/notetablemodel.h"
#include "parse/tablereader.h"
#include "support/fixtures.h"
#include "support/windowdriver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QStatusBar>
#include <QTextBlock>
#include <QToolButton>

using namespace relscope;
using namespace relscope::test;

class BrowseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void choosesAPackageFromTheMenu()
    {
        const Folder checkout;
        checkout.write("packages/core/CHANGELOG.md", "## 1.0.0\n- In the core\n");
        checkout.write("packages/kit/CHANGELOG.md", "## 2.0.0\n- In the kit\n");
        WindowDriver user;
        QVERIFY(user.open(checkout.path()));
        QVERIFY(user.rowWith("In the core") >= 0);
        user.find<QMenu>("menuPackage").actions().constLast()->trigger();
        QTRY_VERIFY(user.rowWith("In the kit") >= 0);
    }

    void doesAUsersJobOnKubernetes()
    {
        NEEDS_CORPUS();
        WindowDriver user;
        QVERIFY(user.open(corpus("kubernetes")));
        const QAbstractItemModel &tree = *user.find<ReleaseTree>().model();
        int releases = 0;
        for (int line = 0; line < tree.rowCount(); ++line)
            releases += tree.rowCount(tree.index(line, 0));
        QCOMPARE(releases, 697);

        user.search("release:1.25.0 PodSecurityPolicy removed #109798");
        QTRY_COMPARE(user.rows(), 1);
        user.clickRow(0);
        QVERIFY(user.detailText().contains("CHANGELOG-1.25.md:"));
        QVERIFY(user.clickLink(0, "/109798"));
        QCOMPARE(user.openedUrls(), QStringList{"https://github.com/kubernetes/kubernetes/pull/109798"});

        user.search({});
        QVERIFY(user.compare("v1.31.4", "v1.34.2"));
        const Folder folder;
        QVERIFY(user.exportTo(folder.path("upgrade.json")));
        const QJsonObject exported = QJsonDocument::fromJson(contentsOf(folder.path("upgrade.json"))).object();
        QVERIFY(exported["new"].toArray().size() > 800);
        QCOMPARE(exported, run({"compare", corpus("kubernetes"), "v1.31.4", "v1.34.2", "--format", "json"}).json());
        QVERIFY(user.exportTo(folder.path("upgrade.md")));
        QVERIFY(contentsOf(folder.path("upgrade.md")).startsWith("# kubernetes: Upgrade from v1.31.4 to v1.34.2"));
    }

    void searchesFromTheKeyboard()
    {
        WindowDriver user;
        user.find<QAbstractButton>("actionOpenSampleButton").click();
        QTRY_VERIFY(user.workspace().catalog());
        user.search("daylight");
        QTRY_COMPARE(user.rows(), 2);
        auto &box = user.find<QLineEdit>("search");
        QTest::keyClick(&box, Qt::Key_Down);
        QVERIFY(user.detailText().contains("also in v2.1.0"));
        QTest::keyClick(&box, Qt::Key_Return);
        QCOMPARE(user.openedUrls(), QStringList{"https://git.example.org/lantern/lantern/pull/1910"});

        user.search("no-such-thing");
        QTRY_VERIFY(user.table().placeholder().contains("No note here matches “no-such-thing”"));
        QTest::keyClick(&box, Qt::Key_Escape);
        QTRY_COMPARE(user.rows(), sample()->changelog().notes.size());
    }

    void facetsCountAndSortingOrders()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        QMenu *menu = user.navigator().page()->findChild<QToolButton *>("kindFacet")->menu();
        Q_EMIT menu->aboutToShow();
        const QList<QAction *> actions = menu->actions();
        const auto deprecation = std::ranges::find(actions, u"Deprecation\t5"_s, &QAction::text);
        QVERIFY(deprecation != actions.end());
        (*deprecation)->trigger();
        QCOMPARE(user.find<QLineEdit>("search").text(), "kind:deprecation");
        QTRY_COMPARE(user.rows(), 5);
        user.table().horizontalHeader()->setSortIndicator(NoteTableModel::PullColumn, Qt::AscendingOrder);
        QTRY_COMPARE(user.rowWith("#1904"), 0);

        const Folder folder;
        QVERIFY(user.exportTo(folder.path("list.json")));
        QCOMPARE(QJsonDocument::fromJson(contentsOf(folder.path("list.json")))["notes"][0]["pulls"][0].toInt(), 1904);
    }

    void marksTheNoteInItsSource()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        user.clickRow(user.rowWith("#2140"));
        user.trigger("actionSource");
        const auto *source = user.navigator().page()->findChild<CodeView *>();
        QVERIFY(source->isVisible());
        QVERIFY(source->textCursor().block().text().startsWith("- Added `retryPolicy`"));
        QCOMPARE(source->markedLines().second - source->markedLines().first, 11);
        QTRY_VERIFY(!source->textCursor().block().layout()->formats().isEmpty());
    }

    void anchorsJumpInsideAndBackReturns()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        user.search("notes of v2.1.0");
        QTRY_COMPARE(user.rows(), 1);
        Q_EMIT user.workspace().linkActivated("CHANGELOG-2.1.md#v210");
        QCOMPARE(scopeTitle(sample()->changelog(), user.navigator().browse()->scope()), "v2.1.0");
        QTRY_VERIFY(user.rowWith("#1901") >= 0);
        user.trigger("actionBack");
        QTRY_VERIFY(user.detailText().contains("Tokens without an expiry are refused"));
        QCOMPARE(user.workspace().query().text(), "notes of v2.1.0");
        user.trigger("actionForward");
        QCOMPARE(scopeTitle(sample()->changelog(), user.navigator().browse()->scope()), "v2.1.0");

        for (const char *url : {"#no-such-heading", "file:///etc/passwd", "javascript:alert(1)"})
            Q_EMIT user.workspace().linkActivated(url);
        QVERIFY(user.message().contains("no heading"));
        QCOMPARE(user.openedUrls(), QStringList());
    }

    void copiesAHash()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        user.navigator().browse()->showScope({Scope::Level::Section, 0, -1, Content::Downloads});
        user.clickRow(user.rowWith("amd64"));
        QMenu menu;
        Q_EMIT user.table().menuAboutToShow(&menu);
        menu.actions().constLast()->trigger();
        QCOMPARE(QApplication::clipboard()->text(), downloadsOf(sample()->release(0)).at(0).hashes.at(0).value);
    }

    void comparesTwoReleasesSelectedInTheTree()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        auto &tree = user.find<ReleaseTree>();
        const QModelIndex line = tree.model()->index(1, 0);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                          tree.visualRect(tree.model()->index(0, 0, line)).center());
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          tree.visualRect(tree.model()->index(2, 0, line)).center());
        QCOMPARE(user.find<QPushButton>("comparePair").text(), "Compare v2.2.0 → v2.2.2");
        user.find<QPushButton>("comparePair").click();
        QTRY_VERIFY(user.workspace().comparison());
        QCOMPARE(user.workspace().comparison()->gained.size(), 2);
    }

    void opensADropAndFollowsTheDisk()
    {
        const Folder folder;
        folder.write("CHANGELOG-1.md", "# v1.0.0\n- First (#1, @ann)\n- Second (#2, @ann)");
        folder.write("CHANGELOG-2.md", {});
        WindowDriver user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.path())});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window(), &enter);
        QCoreApplication::sendEvent(&user.window(), &drop);
        QTRY_COMPARE(user.rows(), 2);
        QVERIFY(user.message().contains("CHANGELOG-2.md: the file is empty"));

        user.clickRow(1);
        folder.write("CHANGELOG-2.md", "# v2.0.0\n- Third");
        QTRY_COMPARE(user.rows(), 3);
        QVERIFY(user.detailText().startsWith("Second"));
        QCOMPARE(user.message(), "");
    }

    void aFailureLeavesWhatIsOpen()
    {
        WindowDriver user;
        QVERIFY(user.open("sample"));
        user.window().open({{"/no/such/CHANGELOG.md"}});
        QTRY_VERIFY(user.message().contains("no such file"));
        QVERIFY(user.rows() > 0);
    }

    void remembersTheLastVisit()
    {
        {
            WindowDriver user;
            QVERIFY(user.open("sample"));
            user.table().setColumnWidth(NoteTableModel::KindColumn, 177);
            user.trigger("actionPrereleases");
            user.trigger("actionPreferences");
            user.find<QComboBox>("theme").setCurrentIndex(int(Theme::Dark));
            user.find<QDialog>().reject();
            QVERIFY(isDark(user.window().palette()) || isDark(QApplication::palette()));
            QVERIFY(user.compare("2.0.1-eks-1", "v2.1.2"));
        }
        WindowDriver user(true);
        QCOMPARE(user.workspace().settings().theme(), Theme::Dark);
        QCOMPARE(user.find<QListWidget>("recent").count(), 1);
        QVERIFY(user.open("sample"));
        QCOMPARE(user.table().columnWidth(NoteTableModel::KindColumn), 177);
        QCOMPARE(user.rowWith("rc.0"), -1);
        user.trigger("actionCompare");
        QTRY_VERIFY(user.workspace().comparison());
        QCOMPARE(sample()->changelog().versionText(user.workspace().comparison()->from), "v2.0.1");
    }
};

QTEST_MAIN(BrowseTest)
#include "test_browse.moc"
