#include "gui/compare/comparepage.h"
#include "gui/controls/messagebar.h"
#include "gui/detail/codeview.h"
#include "gui/trace/timeline.h"
#include "review/reviewfile.h"
#include "support/fixtures.h"
#include "support/windowdriver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTextBlock>

using namespace relscope;
using namespace relscope::test;

class PlanningTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void aReviewKeepsFilesThatWereAddedLater()
    {
        const Folder folder;
        const QString path =
            folder.write("a/CHANGELOG.md", QString(heading("v1.1.0") + item("A lock", 7) + heading("v1.0.0")).toUtf8());
        const QString notes =
            folder.write("b/notes-1.1.0.json", "{\"7\": {\"text\": \"A lock\", \"action_required\": true}}");
        WindowDriver user;
        QVERIFY(user.open(path, "v1.0.0", "v1.1.0"));
        user.trigger("actionAddNotes");
        user.chooseFile(notes);
        WindowDriver::settle();
        user.trigger("actionSaveReview");
        user.chooseFile(folder.path("plan.relscope.json"));
        QVERIFY(contentsOf(folder.path("plan.relscope.json")).contains("b/notes-1.1.0.json"));
        QVERIFY(user.window().windowTitle().contains("plan.relscope.json"));
    }

    void impactLeadsToATrace()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
        user.showTab("Impact");
        QTRY_VERIFY(user.rowText(0).startsWith("Removed (3)"));
        QVERIFY(user.rowText(user.rowWith("lantern_job_latency_seconds"))
                    .contains("Renamed|v2.2.0|lantern_job_duration_seconds"));
        QVERIFY(user.clickLink(user.rowWith("--shell-runner"), "--shell-runner"));
        QTRY_COMPARE(user.find<Timeline>().accessibleDescription(),
                     "v2.0.0: Added, v2.1.0: Deprecated, v2.2.0: Removed");
        QTRY_COMPARE(user.rows(), 3);
        user.trigger("actionTrace");
        user.answer("shell-runer");
        QTRY_VERIFY(user.find<QLabel>("traceTitle").text().contains("Near names"));
        user.navigator().go(-2);
        QCOMPARE(user.navigator().mode(), Navigator::Mode::Compare);
    }

    void checksMyFilesAndShowsTheLine()
    {
        const Folder folder;
        folder.write("run.sh", "#!/bin/sh\n\nlantern-agent --shell-runner\n");
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.1.3", "v2.2.2"));
        user.trigger("actionCheckFiles");
        user.chooseFile(folder.path());
        QTRY_VERIFY(user.rowWith("run.sh:3") >= 0);
        user.select("run.sh:3");
        QVERIFY(user.rowText(user.rowWith("run.sh:3")).contains("lantern-agent --shell-runner"));
        QVERIFY(user.press("Details"));
        QVERIFY(user.detailText().contains("drain each host"));
        user.trigger("actionDone");
        QCOMPARE(user.workspace().plan().findings().value(0).state, ReviewState::Done);
        QVERIFY(user.rowWith("1 file read") >= 0);
    }

    void marksWithOneKeyAndUndoes()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
        const auto &progress = user.find<QLabel>("reviewProgress");
        user.select("#1901");
        QTest::keyClick(&user.table(), Qt::Key_D);
        QTest::keyClick(&user.table(), Qt::Key_T);
        QVERIFY2(progress.text().startsWith("2 of "), qPrintable(progress.text()));
        user.trigger("actionUndo");
        QVERIFY(progress.text().startsWith("1 of "));
        user.trigger("actionRedo");

        user.showTab("All notes");
        user.search("is:unreviewed is:action");
        QTRY_COMPARE(user.rows(), 3);
        user.table().selectAll();
        user.trigger("actionCopyMarkdown");
        QVERIFY(QApplication::clipboard()->text().startsWith(
            "- lantern-agent: Removed the deprecated `--shell-runner` flag."));
        user.trigger("actionNotRelevant");
        QTRY_COMPARE(user.rows(), 0);
        QVERIFY(user.find<QLabel>("reviewStatus").text().startsWith("4 of "));

        user.search({});
        user.trigger("actionFilter");
        user.answer("-sig:cli");
        QTRY_VERIFY(user.rows() > 0 && user.rowWith("#2160") < 0);
        user.showTab("Plan");
        QVERIFY(progress.text().contains("5 filtered out"));
    }

    void anUnsavedReviewComesBackAndASavedOneReopens()
    {
        const Folder folder;
        const QString path = folder.path("plan.relscope.json");
        {
            WindowDriver user;
            QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
            user.select("#1901");
            user.trigger("actionComment");
            user.answer("Ask the storage team");
        }
        {
            WindowDriver next(true);
            QVERIFY(next.open("sample", "v2.0.1", "v2.2.1"));
            QVERIFY(next.message().contains("back, with 1 mark"));
            next.trigger("actionSaveReview");
            next.chooseFile(path);
            QVERIFY(!next.window().isWindowModified());
        }
        WindowDriver user;
        user.window().open({{path}});
        QTRY_VERIFY(user.workspace().comparison());
        user.select("Ask the storage team");

        ReviewFile other(path);
        Review theirs = *other.read();
        theirs.projects.first().marks.insert("note:gone", {"note:gone", ReviewState::Todo, {}, "A withdrawn note"});
        QVERIFY(other.save(theirs));
        user.trigger("actionDone");
        user.trigger("actionSaveReview");
        QVERIFY(user.message().contains("changed by someone else"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        user.find<MessageBar>("messages").findChild<QPushButton *>()->click();
        QCOMPARE(other.read()->projects.constFirst().marks.size(), 2);
        user.select("Marks that belong to nothing");
        QVERIFY(user.clickLink(user.rowWith("A withdrawn note"), "actionRemoveMark"));
        QCOMPARE(user.rowWith("Marks that belong to nothing"), -1);
    }

    void theExportDialogPreviewsTheChosenSections()
    {
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
        user.trigger("actionExport");
        const auto &preview = user.find<QPlainTextEdit>("textPreview");
        QTRY_VERIFY(preview.toPlainText().contains("> **Not ready"));
        user.find<QComboBox>("report").setCurrentIndex(int(ReportForm::Long));
        QTRY_VERIFY(preview.toPlainText().contains("## Summary"));
        user.find<QListWidget>("sections").item(0)->setCheckState(Qt::Unchecked);
        QTRY_VERIFY(preview.toPlainText().contains("**Left out:** Summary"));
        user.find<QPushButton>("copyExport").click();
        QTRY_VERIFY(QApplication::clipboard()->text().contains("**Left out:** Summary"));
    }

    void everyFormatEqualsTheCommandLines()
    {
        const Folder folder;
        WindowDriver user;
        QVERIFY(user.open("sample", "v2.0.1", "v2.2.1"));
        for (const char *name : {"a.md", "a.html", "a.csv", "a.json"}) {
            QVERIFY(user.exportTo(folder.path(name)));
            const QByteArray fromWindow = contentsOf(folder.path(name));
            QCOMPARE(run({"compare", "sample", "v2.0.1", "v2.2.1", "-o", folder.path(name)}).exitCode, 0);
            QCOMPARE(fromWindow, contentsOf(folder.path(name)));
        }
        QVERIFY(user.exportTo(folder.path("a.pdf")));
        QVERIFY(contentsOf(folder.path("a.pdf")).startsWith("%PDF"));
    }
};

QTEST_MAIN(PlanningTest)
#include "test_planning.moc"
