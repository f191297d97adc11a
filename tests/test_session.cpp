#include "session/gate.h"
#include "sources/http.h"
#include "support/localserver.h"
#include "support/sessiondriver.h"

using namespace relscope;
using namespace relscope::test;

namespace {

QByteArray changelogOfTwo(const QString &note = u"Removed the `--old` flag."_s)
{
    return QString(heading("v1.1.0") + item(note, 7) + heading("v1.0.0")).toUtf8();
}

QByteArray allDrafts()
{
    QByteArray bytes;
    for (const QFileInfo &file :
         QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/relscope/drafts").entryInfoList({"*.json"}))
        bytes += contentsOf(file.filePath());
    return bytes;
}

} // namespace

class SessionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void aLargeReviewsDraftHasItsLastMark()
    {
        const Folder folder;
        QString text = heading("v1.1.0");
        for (int pull = 1; pull <= 300; ++pull)
            text += item(u"Change %1"_s.arg(pull), pull);
        const OpenRequest request{
            {folder.write("CHANGELOG.md", (text + heading("v1.0.0")).toUtf8())}, "v1.0.0", "v1.1.0"};
        SessionDriver::removeDrafts();
        {
            SessionDriver user;
            QCOMPARE(user.open(request), "");
            const Plan plan = user.plan();
            for (const PlanItem &each : plan.items)
                user.project().setState({user.plan().marks->toStore(each.ref).value_or(Mark())}, ReviewState::Done, {});
            user.document().undoStack().undo();
        }
        SessionDriver next;
        QCOMPARE(next.open(request), "");
        QCOMPARE(std::ranges::count(next.plan().items, ReviewState::Done, &PlanItem::state), 299);
    }
    void init() { SessionDriver::removeDrafts(); }

    void aWholeReviewNeedsNoWidget()
    {
        QVERIFY(!QCoreApplication::instance()->inherits("QGuiApplication"));
        const Folder folder;
        folder.write("deploy/jobs.yaml", jobManifest("report") + jobManifest("billing"));
        const QString path = folder.path("upgrade.relscope.json");
        const QStringList gate{"unreviewed"};
        {
            SessionDriver user;
            QCOMPARE(user.open({Source::sample(), "v2.1.3-eks-7", "v2.2.1"}), "");
            user.check(folder.path("deploy"));
            QVERIFY(user.project().setFilter("-sig:cli", {}));
            QVERIFY(user.plan().setAsideCount().byFilter > 0);
            QCOMPARE(user.plan().findings().size(), 2);
            for (const PlanItem &item : judgeGate(user.plan(), gate).breaches.value(0).items)
                user.mark(item, item.isNote() ? ReviewState::Done : ReviewState::Todo);
            QVERIFY(judgeGate(user.plan(), gate).breaches.isEmpty());
            user.document().undoStack().undo();
            QCOMPARE(user.plan().progress().unreviewed(), 1);
            user.document().undoStack().redo();
            user.mark(user.plan().findings().constFirst(), ReviewState::Done);
            QVERIFY(user.document().saveAs(path));
        }
        QCOMPARE(allDrafts(), "");

        folder.write("deploy/jobs.yaml", jobManifest("report", "v1") + jobManifest("billing"));
        SessionDriver next;
        QCOMPARE(next.open({{path}}), "");
        QVERIFY(!next.document().isModified());
        QCOMPARE(next.plan().findings().size(), 1);
        QCOMPARE(next.plan().findings().constFirst().state, ReviewState::Todo);
        QCOMPARE(next.plan().strayMarks().size(), 1);
        const Outcome command = run(
            {"compare", "sample", "v2.1.3", "v2.2.1", "--review", path, "--fail-on", "unreviewed", "--format", "json"});
        QCOMPARE(command.exitCode, 0);
        QCOMPARE(command.json().value("review")["todo"].toInt(), next.plan().progress().todo);
    }

    void itemsKnowTheHopAtWhichTheyBite()
    {
        const Folder folder;
        SessionDriver user;
        QCOMPARE(user.open({Source::sample(), "v2.0.1", "v2.2.1"}), "");
        user.check(folder.write("jobs.yaml", jobManifest("a")));
        QCOMPARE(ofHop(user.plan().notes(Urgency::Action), 0).size(), 2);
        QCOMPARE(user.plan().findings().value(0).hop, 1);
        QCOMPARE(user.plan().cves().value(0).hop, 1);
        QCOMPARE(user.plan().items.constFirst().project, "lantern");
    }

    void twoSessionsKeepTheirOwnDrafts()
    {
        const Folder folder;
        const OpenRequest request{Source::sample(), "v2.1.3", "v2.2.2"};
        {
            SessionDriver first;
            SessionDriver second;
            QCOMPARE(first.open(request), "");
            first.check(folder.write("a.yaml", jobManifest("a")));
            first.mark(first.plan().items.constFirst(), ReviewState::Done, "first");
            QCOMPARE(second.open(request), "");
            QVERIFY(second.document().resumption().openElsewhere && !second.document().review().hasWork());
            second.check(folder.write("b.yaml", jobManifest("b")));
            second.mark(second.plan().items.at(1), ReviewState::Done, "gone");
            second.project().clearReview({});
            second.mark(second.plan().items.at(1), ReviewState::Todo, "second");
            first.mark(first.plan().items.at(2), ReviewState::Done, "first");
            QCOMPARE(first.document().review().affecting, QStringList{folder.path("a.yaml")});
            QCOMPARE(first.project().review().marks.size(), 2);
        }
        SessionDriver one;
        SessionDriver other;
        QCOMPARE(one.open(request), "");
        QCOMPARE(other.open(request), "");
        QCOMPARE(one.document().resumption().draftsWaiting, 1);
        QCOMPARE(one.project().review().marks.size() * other.project().review().marks.size(), 2);
    }

    void everyNameOfAFolderLeadsToItsDraft_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("slash") << "notes/";
        QTest::newRow("dots") << "notes/../notes/.";
        QTest::newRow("link") << "link";
    }

    void everyNameOfAFolderLeadsToItsDraft()
    {
        QFETCH(QString, name);
        const Folder folder;
        folder.write("notes/CHANGELOG.md", changelogOfTwo());
        QVERIFY(QFile::link(folder.path("notes"), folder.path("link")));
        {
            SessionDriver user;
            QCOMPARE(user.open({{folder.path("notes")}}), "");
            user.mark(user.plan().items.constFirst(), ReviewState::Done);
        }
        SessionDriver next;
        QCOMPARE(next.open({{folder.path(name)}}), "");
        QCOMPARE(next.plan().items.constFirst().state, ReviewState::Done);
    }

    void aReviewFollowsItsSourceButNotToAnotherProject()
    {
        const Folder folder;
        const QString path = folder.path("a.relscope.json");
        folder.write("old/CHANGELOG.md", changelogOfTwo());
        SessionDriver user;
        QCOMPARE(user.open({{folder.path("old")}}), "");
        user.mark(user.plan().items.constFirst(), ReviewState::Done);
        QVERIFY(user.document().saveAs(path));
        user.session().close();
        QVERIFY(QDir().rename(folder.path("old"), folder.path("new")));

        QVERIFY(user.open({{path}}).contains("no such file"));
        QVERIFY(user.open({.source = Source::sample(), .reviewPath = path}).contains("another project"));
        QCOMPARE(user.open({.source = {folder.path("new")}, .reviewPath = path}), "");
        QCOMPARE(user.plan().items.constFirst().state, ReviewState::Done);
        QVERIFY(user.document().isModified() && user.document().save());
        QVERIFY(contentsOf(path).contains("\"./new\""));
    }

    void openingTheSourceAgainKeepsTheReviewsJsonNotes()
    {
        const Folder folder;
        const QString source = folder.write("CHANGELOG.md", changelogOfTwo());
        const QString notes = folder.write("more/notes-1.1.0.json", R"({"7": {"text": "A lock"}})");
        SessionDriver user;
        QCOMPARE(user.open({{source, {notes}}}), "");
        QCOMPARE(user.open({{source}}), "");
        QCOMPARE(user.project().source().additions, QStringList{notes});
    }

    void aTokenReachesNeitherDraftNorReview()
    {
        LocalServer server;
        server.serve("/CHANGELOG.md?token=hunter2", changelogOfTwo());
        const Folder folder;
        SessionDriver user;
        user.session().open({{server.url("/CHANGELOG.md") + "?token=hunter2#hunter2"}});
        QTRY_VERIFY(user.plan().comparison);
        user.mark(user.plan().items.constFirst(), ReviewState::Done);
        const QByteArray draft = allDrafts();
        QVERIFY(draft.contains("CHANGELOG.md") && !draft.contains("hunter2"));
        QVERIFY(user.document().saveAs(folder.path("a.relscope.json")));
        QVERIFY(!contentsOf(folder.path("a.relscope.json")).contains("hunter2"));
        QVERIFY(user.project().source().location.contains("hunter2"));
        QCOMPARE(withoutSecrets(QUrl(user.project().source().location)), server.url("/CHANGELOG.md"));
    }

    void aFaultyFilterSetsNothingAsideAndSaysSo()
    {
        const Folder folder;
        Review review = reviewOf(Source::sample());
        review.projects.first().filter = "sig:nod";
        QVERIFY(ReviewFile(folder.path("a.relscope.json")).save(review));
        SessionDriver user;
        QCOMPARE(user.open({{folder.path("a.relscope.json")}}), "");
        QCOMPARE(user.plan().setAsideCount().byFilter, 0);
        QVERIFY(linesOf(user.plan().warnings).contains("sets nothing aside"));
        QVERIFY(!user.project().setFilter("kind:bugs", {}));
    }

    void aCancelledLoadLeavesNothingBehind()
    {
        const Folder folder;
        const QString path = folder.write("CHANGELOG.md", changelogOfTwo());
        SessionDriver user;
        QCOMPARE(user.open({{path}, "v1.0.0", "v1.1.0"}), "");
        user.session().open({Source::sample(), "v2.0.1", "v2.2.1", Lineage::Branching});
        user.project().loader().job().abandon();
        user.session().reload();
        SessionDriver::settle();
        QCOMPARE(user.project().source().location, path);
        QVERIFY(user.project().ends() == (ProjectSession::Ends{"v1.0.0", "v1.1.0"}));
        QVERIFY(user.plan().comparison);
    }

    void anEditDuringLoadingIsRead()
    {
        const Folder folder;
        SessionDriver user;
        user.session().open({{folder.write("CHANGELOG.md", changelogOfTwo())}});
        // It has been read, and the result is still on its way.
        Job::waitForAll();
        folder.write("CHANGELOG.md", changelogOfTwo("Edited meanwhile"));
        QTRY_VERIFY(user.project().catalog() && user.project().catalog()->note(0).text == "Edited meanwhile");
    }

    void filesThatWereNotCheckedAreAWarning()
    {
        const Folder folder;
        SessionDriver user;
        QCOMPARE(user.open({Source::sample()}), "");
        user.check(folder.path("gone"));
        QVERIFY(linesOf(user.plan().warnings).startsWith("Your files were not checked."));
        user.session().setAffecting({folder.path()}, {});
        user.project().fileCheckJob().abandon();
        QVERIFY(linesOf(user.plan().warnings).contains("The check was cancelled."));
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "test_session.moc"
