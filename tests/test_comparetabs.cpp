#include "gui/compare/comparepage.h"
#include "gui/compare/diffview.h"
#include "gui/compare/routemap.h"
#include "gui/compare/tile.h"
#include "gui/controls/messagebar.h"
#include "support/fixtures.h"
#include "support/windowdriver.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollBar>

using namespace relscope;
using namespace relscope::test;

class CompareTabsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void summaryLeadsToItsLists()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
        QCOMPARE(user.find<Tile>("actionTile").count(), 4);
        QVERIFY(user.rowWith("#1901") < user.rowWith("v2.1.3 → v2.2.1"));
        QVERIFY(user.rowWith("v2.1.3 → v2.2.1") < user.rowWith("#2102"));
        QVERIFY(user.rowText(user.rowWith("v2.1.3 → v2.2.1")).contains("Reopens CVE-2099-1002"));
        QVERIFY(user.rowWith("hold a GPU") > user.rowWith("Known issues"));
        QVERIFY(user.find<QLabel>("advice").text().contains("Go to v2.2.2 instead"));

        user.find<Tile>("actionTile").click();
        QTRY_COMPARE(user.rows(), 5);
        QVERIFY(user.rowText(0).startsWith("Action required (4)"));
        user.trigger("actionBack");
        QCOMPARE(user.workspace().query().text(), "");
        QCOMPARE(user.navigator().comparePage()->tab(), 0);
    }

    void theMapPicksAnEnd()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
        auto &map = user.find<RouteMap>();
        QCoreApplication::processEvents();
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.positionOf(0).value_or(QPoint()));
        QCOMPARE(user.navigator().comparePage()->to(), "v2.2.2");
        QTRY_VERIFY(user.workspace().comparison());
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.positionOf(10).value_or(QPoint()));
        QCOMPARE(user.navigator().comparePage()->from(), "v2.0.0");
    }

    void notesShowTwinsAndWhatIsLeftBehind()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.1.2", "v2.2.1"));
        user.find<Tile>("hadTile").click();
        QTRY_VERIFY(user.rowWith("#2121") >= 0);
        QVERIFY(user.rowText(user.rowWith("#2121")).contains("v2.1.2 #2122: reworded: same author"));
        user.clickRow(user.rowWith("#2121"));
        QVERIFY(user.detailText().contains("Fixes a 2.1 regression"));

        user.find<QAbstractButton>("status2").click();
        QTRY_VERIFY(user.rowWith("#2130") >= 0);
        QCOMPARE(user.rowWith("#2055"), -1);
        user.clickRow(user.rowWith("Superseded"));
        QVERIFY(user.rowWith("#2055") >= 0);
    }

    void securityExplainsEachCve()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.1.3", "v2.2.1"));
        user.find<Tile>("reopenedTile").click();
        QVERIFY2(user.rowText(0).startsWith("CVE-2099-1002|Reopened|Medium (6.5)|lantern-agent|"),
                 qPrintable(user.rowText(0)));
        QCOMPARE(user.rowWith("CVE-2099-1001"), -1);
        user.clickRow(0);
        QVERIFY(user.detailText().contains("v2.2.1 is affected: its line is fixed from v2.2.2."));
        QVERIFY(user.detailText().contains("replaces its log file"));
    }

    void dependenciesMarkDowngrades()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.1.3", "v2.2.0"));
        user.showTab("Dependencies");
        QVERIFY(user.rowText(user.rowWith("etcd")).startsWith("etcd|3.5.16|3.6.1|Upgraded"));
        QVERIFY(user.rowText(user.rowWith("Modules") + 1).startsWith("example.org/net|v0.33.0|v0.31.0|Downgraded"));
    }

    void sideBySideStepsAndLinks()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.2.0-rc.0", "v2.2.0"));
        user.showTab("Side by side");
        QTRY_VERIFY(user.rowWith("Promote FairShareQueues to GA") >= 0);
        QVERIFY(user.rowText(user.rowWith("Promote FairShareQueues to GA")).contains("|Promoted the FairShareQueues"));
        user.trigger("actionNextDifference");
        const int first = user.table().currentIndex().row();
        user.trigger("actionNextDifference");
        QVERIFY(user.table().currentIndex().row() > first);
        user.trigger("actionPreviousDifference");
        QCOMPARE(user.table().currentIndex().row(), first);
        QVERIFY(user.clickLink(user.rowWith("#2148"), "/2148"));
        QCOMPARE(user.openedUrls().size(), 1);

        user.find<QComboBox>("diffMode").setCurrentIndex(1);
        QTRY_COMPARE(user.rowText(0), "# v2.2.0-rc.0|# v2.2.0");
        QWidget *overview = user.find<DiffView>().overview();
        QTRY_VERIFY(user.table().verticalScrollBar()->maximum() > 0);
        QTest::mouseClick(overview, Qt::LeftButton, {}, {3, overview->height() - 2});
        QVERIFY(user.table().verticalScrollBar()->value() > 0);
        user.find<QComboBox>("diffMode").setCurrentIndex(2);
        QTRY_COMPARE(user.rowText(1), "# v2.2.0");
    }

    void anUnknownVersionShowsNoStaleResult()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.1.3-eks-7", "v2.1.0"));
        QVERIFY(user.find<QLabel>("versionRemark").text().contains("is read as v2.1.3"));
        QVERIFY(user.find<MessageBar>("comparisonWarnings").text().contains("downgrade"));
        user.navigator().comparePage()->setEnds("v2.1.3", "v2.7.0");
        QVERIFY(user.find<MessageBar>("compareProblem").text().contains("Nearest: v2.2.2"));
        QVERIFY(!user.find<Tile>("actionTile").isVisible());
        QVERIFY(!user.find<QAction>("actionExport").isEnabled());
    }
};

QTEST_MAIN(CompareTabsTest)
#include "test_comparetabs.moc"
