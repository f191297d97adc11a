#include "gui/export/exporter.h"
#include "gui/navigation/page.h"
#include "review/reviewfile.h"
#include "support/windowdriver.h"

#include <QFileDialog>
#include <QListWidget>
#include <QMessageBox>

using namespace relscope;
using namespace relscope::test;

namespace {

/// Counts the items of the plan from 1.
void markItem(WindowDriver &user, int number)
{
    user.table().setCurrentIndex({});
    for (int step = 0; step < number; ++step)
        user.table().moveOn();
    user.trigger("actionDone");
}

void saveAs(WindowDriver &user, const QString &path)
{
    user.trigger("actionSaveReviewAs");
    user.chooseFile(path);
}

qsizetype marksIn(const QString &path)
{
    return ReviewFile(path).read()->projects.constFirst().marks.size();
}

/// A file where the drafts' folder should be fails every write, as a full disk does.
void breakDrafts()
{
    const QString folder = qEnvironmentVariable("XDG_DATA_HOME") + "/relscope";
    QVERIFY(QDir().mkpath(folder) && QFile(folder + "/drafts").open(QIODevice::WriteOnly));
}

} // namespace

class ReviewWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void aSavedReviewIsOfferedAndNeverReplacedUnasked()
    {
        const Folder folder;
        QVERIFY(QDir::setCurrent(folder.path()));
        const QString path = folder.path("lantern-v2.0.1-to-v2.2.1.relscope.json");
        {
            WindowDriver user;
            QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
            markItem(user, 1);
            saveAs(user, path);
        }
        WindowDriver next(true);
        QVERIFY(next.find<QListWidget>("recent").item(0)->text().startsWith("Review lantern-v2.0.1"));
        QVERIFY(next.open("sample", "v2.0.1", "v2.2.1"));
        QVERIFY2(next.message().contains("saved review of this source"), qPrintable(next.message()));
        markItem(next, 2);
        next.trigger("actionSaveReview");
        QVERIFY(next.find<QFileDialog>().selectedFiles().value(0).endsWith("v2.2.1-2.relscope.json"));
        next.chooseFile(path);
        QCOMPARE(marksIn(path), 1);
        QVERIFY(next.press("Merge"));
        QCOMPARE(marksIn(path), 2);

        next.trigger("actionClose");
        QVERIFY(next.open("sample") && next.press("Open the Review"));
        QCOMPARE(next.workspace().plan().progress().actions.reviewed, 2);
    }

    void leavingAsksWhenMarksExistOnlyInTheWindow_data()
    {
        QTest::addColumn<QString>("action");
        QTest::newRow("quit") << "actionQuit";
        QTest::newRow("close") << "actionClose";
        QTest::newRow("open another") << "actionOpenSample";
    }

    void leavingAsksWhenMarksExistOnlyInTheWindow()
    {
        QFETCH(QString, action);
        const Folder folder;
        WindowDriver user;
        breakDrafts();
        QVERIFY(
            user.open(folder.write("CHANGELOG.md", "## 2.0.0\n- BREAKING: Gone\n## 1.0.0\n- One\n"), "1.0.0", "2.0.0"));
        markItem(user, 1);
        QVERIFY(user.message().contains("only in this window"));
        const auto hasLeft = [&] {
            return !user.window().isVisible() || !user.workspace().session().document().review().hasWork();
        };
        user.trigger(action);
        user.find<QMessageBox>().reject();
        WindowDriver::settle();
        QVERIFY(!hasLeft());

        user.trigger(action);
        QVERIFY(user.press("Save…"));
        user.chooseFile(folder.path("kept.relscope.json"));
        QTRY_VERIFY(hasLeft());
        QCOMPARE(marksIn(folder.path("kept.relscope.json")), 1);
    }

    void aPipesMarksHaveNoDraftSoQuittingAsks()
    {
        const Folder folder;
        QFile notes(folder.write("notes", "## 2.0.0\n- BREAKING: Gone\n## 1.0.0\n- One\n"));
        QVERIFY(notes.open(QIODevice::ReadOnly));
        WindowDriver user;
        QVERIFY(user.open(u"/dev/fd/%1"_s.arg(notes.handle()), "1.0.0", "2.0.0"));
        markItem(user, 1);
        QVERIFY(!user.window().close());
        QVERIFY(user.press("Discard"));
        QVERIFY(!user.window().isVisible());
    }

    void aMovedSourceCanBeLocated()
    {
        const Folder folder;
        const QString path = folder.path("a.relscope.json");
        QVERIFY(ReviewFile(path).save({{{{folder.path("old.md")}, "1.0.0", "2.0.0"}}}));
        WindowDriver user;
        user.window().open({{path}});
        QTRY_VERIFY(user.press("Locate File…"));
        user.chooseFile(folder.write("new.md", "## 2.0.0\n- Two\n## 1.0.0\n- One\n"));
        QTRY_VERIFY(user.workspace().comparison());
        QVERIFY(user.press("Save"));
        QVERIFY(contentsOf(path).contains("./new.md"));
    }

    void anExportNamesWhatWasNotCheckedAndReplacesNoInput()
    {
        const Folder folder;
        const QString source = folder.write("CHANGELOG.md", "## 2.0.0\n- Two\n## 1.0.0\n- One\n");
        WindowDriver user;
        QVERIFY(user.open(source, "1.0.0", "2.0.0"));
        user.workspace().session().setAffecting({folder.path("gone")}, {});
        WindowDriver::settle();
        QVERIFY(user.exportTo(folder.path("a.md")));
        QVERIFY(contentsOf(folder.path("a.md")).contains("Your files were not checked"));

        user.find<Exporter>().write(*user.navigator().page()->exportable(), {}, source);
        QVERIFY(user.message().contains("was not replaced"));
        folder.write("mine/dump.bin", "\0"_ba);
        user.workspace().session().setAffecting({folder.path("mine")}, {});
        QTRY_VERIFY(user.rowWith("Files that were not checked") >= 0);
        QCOMPARE(user.rowWith(folder.path()), -1);
        QVERIFY(user.rowWith("mine/dump.bin") >= 0);
    }

    void aSecondExportDoesNotDropTheFirst()
    {
        const Folder folder;
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
        for (const char *name : {"first.md", "second.md"})
            user.find<Exporter>().write(*user.navigator().page()->exportable(), {}, folder.path(name));
        QVERIFY(user.message().contains("still being written"));
        QTRY_VERIFY(!contentsOf(folder.path("first.md")).isEmpty());
        QVERIFY(!QFileInfo::exists(folder.path("second.md")));
    }

    void aReviewOfAClusterOffersToReadIt()
    {
        const Folder folder;
        Review review = reviewOf({"sample"});
        review.projects.first().from = "v2.0.1";
        review.projects.first().to = "v2.2.1";
        review.context = "prod";
        QVERIFY(ReviewFile(folder.path("a.relscope.json")).save(review));
        WindowDriver user;
        user.window().open({{folder.path("a.relscope.json")}});
        QTRY_VERIFY(user.rowWith("when you ask for it") >= 0);
        QCOMPARE(user.rowWith("when you ask for it"), user.rowWith("Check a cluster…"));
        QVERIFY(user.rowWith("Only the notes so far") >= 0);
    }

    void readingAgainFreesWhatWasRead()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
        for (const char *tab : {"Impact", "All notes", "Diff", "Security", "Plan"}) {
            user.showTab(tab);
            WindowDriver::settle();
        }
        markItem(user, 1);
        const std::weak_ptr<const Catalog> first = user.workspace().catalog();
        user.trigger("actionReload");
        QTRY_VERIFY(first.expired());
    }
};

QTEST_MAIN(ReviewWindowTest)
#include "test_reviewwindow.moc"
