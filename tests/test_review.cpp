#include "present/reviewphrases.h"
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
    QList<Mark> marks;
    for (int i = 0; i < 500; ++i)
        marks.append({QString::number(i), state, QString(1000, u'x')});
    return reviewOf(Source::sample(), marks);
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
            QCOMPARE(*review, bigReview(review->projects.first().marks.first().state));
        }
    }

    void savesDespiteALockWithoutAnOwner()
    {
        const Folder folder;
        folder.write("a.json.lock", {});
        QVERIFY(ReviewFile(folder.path("a.json")).save(reviewOf(Source::sample())));
    }

    void keepsProjectsAndFieldsThatItDoesNotKnow()
    {
        const Folder folder;
        const QString path =
            folder.write("a.relscope.json",
                         "{\"relscope_review\": 2, \"title\": \"Q3\", \"projects\": ["
                         "{\"source\": \"sample\", \"setup\": \"managed\", \"marks\": {\"task:1\": {\"state\": "
                         "\"todo\", \"owner\": \"ops\"}}},"
                         "{\"source\": \"github:acme/widget\", \"marks\": {\"cve:1\": {\"state\": \"done\"}}}]}");
        ReviewFile file(path);
        const Review review = *file.read();
        QVERIFY(file.save(mergeReviews({}, review, review)));
        QCOMPARE(*file.read(), review);
        for (const char *kept : {"Q3", "managed", "ops", "cve:1"})
            QVERIFY2(contentsOf(path).contains(kept), kept);
        QVERIFY(run({"compare", "sample", "2.1", "2.2", "--review", path}).err.contains("1 more project,"));
    }

    void storesNoToken_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("stored");
        const QString file = "https://git.example.org/a/CHANGELOG.md";
        QTest::newRow("password") << "https://ci:hunter2@git.example.org/a/CHANGELOG.md" << file;
        QTest::newRow("named token") << file + "?private_token=hunter2&ref=main" << file + "?ref=main";
        QTest::newRow("signature") << file + "?X-Amz-Signature=hunter2" << file;
        QTest::newRow("opaque value") << file + "?t=hunter2hunter2hunter2" << file;
        QTest::newRow("fragment") << file + "#access_token=hunter2" << file;
        QTest::newRow("repository") << "github:acme/widget?token=hunter2" << "github:acme/widget";
        QTest::newRow("a commit is no token") << file + "?at=0123456789abcdef0123" << file + "?at=0123456789abcdef0123";
    }

    void storesNoToken()
    {
        QFETCH(QString, address);
        QFETCH(QString, stored);
        QCOMPARE(parseReview(serializeReview(reviewOf({address}), "/r"), "/r")->projects.first().source.location,
                 stored);
        QVERIFY(!run({"list", address, "--offline"}).err.contains("hunter2"));
    }

    void refusesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut off") << "{\n\"relscope_review\": 1,\n\"marks\": {"_ba << "damaged at line 3";
        QTest::newRow("zeros in a name")
            << "{\"relscope_review\": 1, \"source\": \"sample\",\n"
               "\"marks\": {\"cve:1\": {\"state\": \"todo\", \"comm\0\0\0\": \"Ask first\"}}}"_ba
            << "damaged at line 2";
        QTest::newRow("newer") << "{\"relscope_review\": 3}"_ba << "needs a newer Relscope";
        QTest::newRow("no project") << "{\"relscope_review\": 2, \"projects\": []}"_ba << "lacks its source";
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
        QVERIFY(!file.save(reviewOf(Source::sample())));
        QCOMPARE(contentsOf(file.path()), bytes);
    }

    void saysWhyItCannotSave()
    {
        const Folder folder;
        QVERIFY(textOf(ReviewFile(folder.path("gone/a.json")).save(reviewOf(Source::sample())).error())
                    .contains("cannot be written"));
        if (QFileInfo::exists("/dev/full"))
            QVERIFY(run({"list", "sample", "-o", "/dev/full"}).err.contains("No space left"));
    }

    void mergesWhatSomeoneElseChanged()
    {
        const Folder folder;
        const auto with = [](const QList<Mark> &marks) { return reviewOf(Source::sample(), marks); };
        ReviewFile mine(folder.path("a.json"));
        QVERIFY(mine.save(with({{"both", ReviewState::Todo}})));
        ReviewFile theirs = mine;
        QVERIFY(
            theirs.save(with({{"both", ReviewState::NotRelevant, "No Windows here"}, {"theirs", ReviewState::Done}})));

        const Review edited = with({{"both", ReviewState::Done}, {"mine", ReviewState::Todo}});
        QVERIFY(textOf(mine.save(edited).error()).contains("changed by someone else"));
        const auto merged = mine.merge(edited);
        QCOMPARE(merged->projects.first().marks.keys(), (QStringList{"both", "mine", "theirs"}));
        QCOMPARE(commentText(merged->projects.first().marks.value("both")),
                 "In the other copy: Not relevant. No Windows here");
        QVERIFY(mine.save(*merged));
    }

    void mergingKeepsApartTwoThingsUnderOneKey()
    {
        const Mark staging{.key = "k", .state = ReviewState::Done, .identity = UseIdentity{"/staging/a"}};
        const Mark production{.key = "k", .state = ReviewState::Todo, .identity = UseIdentity{"/production/a"}};
        const Marks merged =
            mergeReviews({}, reviewOf({}, {staging}), reviewOf({}, {production})).projects.constFirst().marks;
        QCOMPARE(merged.size(), 2);
        QCOMPARE(merged.first(), staging);
        QVERIFY(merged.last().decidesAs(production) && merged.last().identity == production.identity);
    }
};

QTEST_MAIN(ReviewTest)
#include "test_review.moc"
