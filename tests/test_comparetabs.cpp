#include "gui/compare/comparepage.h"
#include "gui/compare/diffview.h"
#include "gui/controls/messagebar.h"
#include "gui/core/theme.h"
#include "gui/detail/richview.h"
#include "gui/plan/routemap.h"
#include "support/fixtures.h"
#include "support/windowdriver.h"

#include <QAbstractButton>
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

    void theMapPicksAnEnd()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
        auto &map = user.find<RouteMap>();
        QVERIFY(!map.isVisible() && user.press("Route") && map.isVisible());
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
        user.showTab("All notes");
        user.find<QAbstractButton>("status1").click();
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
        user.showTab("Security");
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
        QTRY_VERIFY(user.rowText(user.rowWith("etcd")).startsWith("etcd|3.5.16|3.6.1|Upgraded"));
        QVERIFY(user.rowText(user.rowWith("Modules") + 1).startsWith("example.org/net|v0.33.0|v0.31.0|Downgraded"));
    }

    void sideBySideStepsAndLinks()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.2.0-rc.0", "v2.2.0"));
        user.showTab("Diff");
        user.find<QComboBox>("diffMode").setCurrentIndex(int(DiffMode::Notes));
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

        user.find<QComboBox>("diffMode").setCurrentIndex(int(DiffMode::SplitSource));
        QTRY_COMPARE(user.rowText(0), "# v2.2.0-rc.0|# v2.2.0");
        QWidget *overview = user.find<DiffView>().overview();
        QTRY_VERIFY(user.table().verticalScrollBar()->maximum() > 0);
        QTest::mouseClick(overview, Qt::LeftButton, {}, {3, overview->height() - 2});
        QVERIFY(user.table().verticalScrollBar()->value() > 0);
        user.find<QComboBox>("diffMode").setCurrentIndex(int(DiffMode::UnifiedSource));
        QTRY_COMPARE(user.rowText(1), "# v2.2.0");
    }

    void theDiffShowsBothHistoriesAndMarksOnlyWhatIsMissing()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.1.2", "v2.2.1"));
        user.showTab("Diff");
        QVERIFY(user.press("Fold equal rows"));
        const auto &model = user.find<DiffModel>();
        const auto stateOf = [&](const char *text) { return model.diffRow(user.rowWith(text)).state; };
        QVERIFY(user.rowText(0).startsWith("Not found in v2.2.1's notes"));
        QCOMPARE(stateOf("#2130"), AlignedRow::State::Removed);
        QCOMPARE(model.count(AlignedRow::State::Removed),
                 user.workspace().plan().notes(ChangeStatus::LeftBehind).size());
        // A backport stands beside its original, and a bump beside the higher one.
        QCOMPARE(user.rowWith("#2122"), user.rowWith("#2121"));
        QCOMPARE(stateOf("#2055"), AlignedRow::State::Changed);
        QCOMPARE(stateOf("#2102"), AlignedRow::State::Added);
        QVERIFY(user.rowWith("New in v2.2.0") < user.rowWith("New in v2.2.1"));
    }

    void tablesWrapAndTheDetailStaysReadable()
    {
        {
            WindowDriver user;
            QVERIFY(user.open("sample", "v2.1.3", "v2.2.0"));
            user.showTab("All notes");
            WindowDriver::settle();
            const int oneLine = user.table().rowHeight(1);
            QVERIFY(user.press("Wrap"));
            QTRY_VERIFY(user.table().rowHeight(1) > oneLine);
            user.clickRow(1);
            const auto *detail = user.navigator().page()->findChild<RichView *>();
            QTRY_COMPARE(qRound(detail->document()->size().width()), readableWidth(detail->font()));
            QVERIFY(user.press("Wrap"));
            QCOMPARE(user.table().rowHeight(1), oneLine);
            QVERIFY(user.press("Wrap"));
        }
        WindowDriver next(true);
        QVERIFY(next.find<QAbstractButton>("compareNotesWrap").isChecked());
    }

    void homeAndEndExtendASelection_data()
    {
        QTest::addColumn<Qt::KeyboardModifiers>("modifiers");
        QTest::newRow("Shift") << Qt::KeyboardModifiers(Qt::ShiftModifier);
        QTest::newRow("Ctrl+Shift") << (Qt::ControlModifier | Qt::ShiftModifier);
    }

    void homeAndEndExtendASelection()
    {
        QFETCH(Qt::KeyboardModifiers, modifiers);
        WindowDriver user;
        QVERIFY(user.open("sample"));
        LinkTableView &table = user.table();
        user.clickRow(3);
        QTest::keyClick(&table, Qt::Key_End, modifiers);
        QCOMPARE(table.selectedRows().size(), user.rows() - 3);
        QCOMPARE(table.currentIndex().row(), user.rows() - 1);
        QVERIFY(table.viewport()->rect().intersects(table.visualRect(table.currentIndex())));
        QTest::keyClick(&table, Qt::Key_Home, modifiers);
        QCOMPARE(table.selectedRows(), (QList{0, 1, 2, 3}));
    }

    void anUnknownVersionShowsNoStaleResult()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.1.3-eks-7", "v2.1.0"));
        QVERIFY(user.find<QLabel>("versionRemark").text().contains("is read as v2.1.3"));
        QVERIFY(user.rowWith("downgrade") >= 0);
        user.navigator().comparePage()->setEnds("v2.1.3", "v2.7.0");
        QVERIFY(user.find<MessageBar>("compareProblem").text().contains("Nearest: v2.2.2"));
        QVERIFY(!user.find<QLabel>("verdict").isVisible());
        QVERIFY(!user.find<QAction>("actionExport").isEnabled());
    }
};

QTEST_MAIN(CompareTabsTest)
#include "test_comparetabs.moc"
