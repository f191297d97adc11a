#include "review/reviewfile.h"
#include "session/plan.h"
#include "support/fixtures.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace relscope;
using namespace relscope::test;

namespace {

Review bigReview(ReviewState state)
{
    Review review{Source::sample()};
    for (int i = 0; i < 500; ++i)
        review.marks.insert(QString::number(i), {QString::number(i), state, QString(1000, u'x')});
    return review;
}

} // namespace

class ReviewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        // The process that survivesBeingKilledWhileSaving() starts, and kills.
        if (const QString path = qEnvironmentVariable("RELSCOPE_TEST_SAVE_FOREVER"); !path.isEmpty()) {
            ReviewFile file(path, contentsOf(path));
            for (int round = 0; round < 100000 && file.save(bigReview(ReviewState(1 + round % 2))); ++round) {
                std::ignore = fputs("saved\n", stderr);
            }
            std::_Exit(0);
        }
        isolate();
    }

    void survivesBeingKilledWhileSaving()
    {
        const Folder folder;
        const QString path = folder.path("big.relscope.json");
        QRandomGenerator random(5);
        for (int round = 0; round < 6; ++round) {
            QProcess saver;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("RELSCOPE_TEST_SAVE_FOREVER", path);
            saver.setProcessEnvironment(environment);
            saver.setReadChannel(QProcess::StandardError);
            saver.start(QCoreApplication::applicationFilePath(), {});
            while (!saver.readAll().contains("saved"))
                QVERIFY(saver.waitForReadyRead());
            // A varying amount of work here lands the kill at varying points of the next save.
            for (int spin = random.bounded(4); spin >= 0; --spin)
                QVERIFY(ReviewFile(path).read());
            saver.kill();
            QVERIFY(saver.waitForFinished());
            const auto review = ReviewFile(path).read();
            QVERIFY(review);
            QCOMPARE(review->marks, bigReview(review->marks.first().state).marks);
        }
    }

    void savesDespiteALockWithoutAnOwner()
    {
        const Folder folder;
        folder.write("a.json.lock", {});
        QVERIFY(ReviewFile(folder.path("a.json")).save({Source::sample()}));
    }

    void versionOneAlwaysOpens()
    {
        const QString path = QFINDTESTDATA("fixtures/review-v1.relscope.json");
        const auto review = ReviewFile(path).read();
        QVERIFY(review);
        QVERIFY(review->source.isSample());
        QCOMPARE(review->from + review->to + review->filter, "v2.0.1v2.2.1-sig:cli");
        QCOMPARE(review->affecting, QStringList{QFileInfo(path).absolutePath() + "/cluster"});
        QCOMPARE(review->marks.size(), 4);
        QCOMPARE(serializeReview(*review, QFileInfo(path).absolutePath()), contentsOf(path));

        const Outcome outcome =
            run({"compare", "sample", "v2.0.1", "v2.2.1", "--review", path, "--fail-on", "unreviewed"});
        QCOMPARE(outcome.exitCode, 3);
        for (const char *text :
             {"[x] lantern-agent: Removed", "Done: Drained on Tuesday.", "2 of 4 that need action are reviewed",
              "-sig:cli, which sets aside 5", "A note that was withdrawn."})
            QVERIFY2(outcome.out.contains(text), text);
    }

    void refusesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut off") << "{\n\"relscope_review\": 1,\n\"marks\": {"_ba << "damaged at line 3";
        QTest::newRow("newer") << "{\"relscope_review\": 2}"_ba << "needs a newer Relscope";
        QTest::newRow("conflict") << "{\n<<<<<<< HEAD\n"_ba << "merge conflicts";
        QTest::newRow("unknown state")
            << "{\"relscope_review\": 1, \"source\": \"sample\", \"marks\": {\"cve:1\": {\"state\": \"later\"}}}"_ba
            << "no valid state";
    }

    void refusesWhatItCannotRead()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Folder folder;
        ReviewFile file(folder.write("a.relscope.json", bytes));
        const auto review = file.read();
        QVERIFY2(!review && textOf(review.error()).contains(cause), qPrintable(textOf(review.error())));
        QVERIFY(!file.save({Source::sample()}));
        QCOMPARE(contentsOf(file.path()), bytes);
    }

    void saysWhyItCannotSave()
    {
        const Folder folder;
        QVERIFY(textOf(ReviewFile(folder.path("gone/a.json")).save({Source::sample()}).error())
                    .contains("cannot be written"));
        if (QFileInfo::exists("/dev/full"))
            QVERIFY(run({"list", "sample", "-o", "/dev/full"}).err.contains("No space left"));
    }

    void mergesWhatSomeoneElseChanged()
    {
        const Folder folder;
        const auto with = [](const QList<Mark> &marks) {
            Review review{Source::sample()};
            for (const Mark &mark : marks)
                review.marks.insert(mark.key, mark);
            return review;
        };
        ReviewFile mine(folder.path("a.json"));
        QVERIFY(mine.save(with({{"both", ReviewState::Todo}})));
        ReviewFile theirs = mine;
        QVERIFY(
            theirs.save(with({{"both", ReviewState::NotRelevant, "No Windows here"}, {"theirs", ReviewState::Done}})));

        const Review edited = with({{"both", ReviewState::Done}, {"mine", ReviewState::Todo}});
        QVERIFY(textOf(mine.save(edited).error()).contains("changed by someone else"));
        const auto merged = mine.merge(edited);
        QCOMPARE(merged->marks.keys(), (QStringList{"both", "mine", "theirs"}));
        QCOMPARE(merged->marks.value("both").comment, "In the other copy: Not relevant. No Windows here");
        QVERIFY(mine.save(*merged));
    }

    void marksFollowTheirNotes_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("marked");
        QTest::newRow("edited wording") << heading("v1.1.0") + item("Old words", 7)
                                        << heading("v1.1.0") + item("Other", 6) + item("Entirely new", 7)
                                        << "Entirely new";
        QTest::newRow("candidate to final")
            << heading("v1.1.0-rc.0") + item("Old words", 7)
            << heading("v1.1.0") + item("Entirely new", 7) + heading("v1.1.0-rc.0") + item("Old words", 7)
            << "Entirely new";
        QTest::newRow("backport to original")
            << heading("v1.0.1") + item("Closed idle sockets", 8) << heading("v1.1.0") + item("Closed idle sockets.", 7)
            << "Closed idle sockets.";
        QTest::newRow("a note put above it")
            << heading("v1.1.0") + "- Drain each host first"
            << heading("v1.1.0") + "- Something else\n- Drain every host first" << "Drain every host first";
        QTest::newRow("gone") << heading("v1.1.0") + "- Drain each host first" << heading("v1.1.0") + "- Something else"
                              << "";
    }

    void marksFollowTheirNotes()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, marked);
        const auto planOf = [](const QString &text) {
            const CatalogPtr catalog = catalogOf(text + heading("v1.0.0"));
            return Plan{
                std::make_shared<const Comparison>(compare(catalog, int(catalog->changelog().releases.size()) - 1, 0))};
        };
        Mark mark = MarkIndex().of(*planOf(before).comparison->catalog, 0);
        mark.state = ReviewState::Todo;
        Plan plan = planOf(after);
        plan.marks =
            std::make_shared<const MarkIndex>(Review{{}, {}, {}, {}, {}, {{mark.key, mark}}}, *plan.comparison);
        plan.search = Query("is:todo");
        const QList<NoteIndex> todo = plan.notes(ChangeStatus::New);
        QCOMPARE(todo.isEmpty() ? QString() : plan.comparison->catalog->note(todo.first()).text, marked);
        QCOMPARE(plan.strayMarks().size(), marked.isEmpty() ? 1 : 0);
        QVERIFY(!marked.isEmpty() || plan.marks->of(*plan.comparison->catalog, 0).key != mark.key);
    }
};

QTEST_MAIN(ReviewTest)
#include "test_review.moc"
