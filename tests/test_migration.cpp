#include "gui/core/settings.h"
#include "support/sessiondriver.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

using namespace relscope;
using namespace relscope::test;

namespace {

QString released(const QString &name)
{
    return QFINDTESTDATA("fixtures/released/8a27bfc") + u'/' + name;
}

void install(const QString &from, const QString &to)
{
    QVERIFY(QDir().mkpath(QFileInfo(to).path()) && QFile::copy(from, to));
}

QByteArray firstFormat(const QString &source, const QJsonObject &marks, QJsonObject more = {})
{
    more.insert("relscope_review", 1);
    more.insert("source", source);
    more.insert("marks", marks);
    return QJsonDocument(more).toJson();
}

void writeFirstFormatDraft(const QString &subject, const QByteArray &bytes)
{
    const Folder folder;
    const QByteArray name = QCryptographicHash::hash(subject.toUtf8(), QCryptographicHash::Sha256).toHex().left(20);
    install(folder.write("draft", bytes),
            qEnvironmentVariable("XDG_DATA_HOME") + "/relscope/drafts/" + name + ".relscope.json");
}

QJsonObject cveMark(const QString &id)
{
    return {{"cve:" + id, QJsonObject{{"state", "done"}, {"text", id}}}};
}

} // namespace

class MigrationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }
    void init() { SessionDriver::removeDrafts(); }

    void theReleasedReviewOpensWholeAndSavesAsFormatTwo()
    {
        NEEDS_CORPUS();
        const Folder folder;
        install(released("files/jobs.yaml"), folder.path("files/jobs.yaml"));
        const QString path = folder.write("a.relscope.json",
                                          contentsOf(released("upgrade.relscope.json"))
                                              .replace("../../corpus/kubernetes", corpus("kubernetes").toUtf8()));
        SessionDriver user;
        for (int opening = 0; opening < 2; ++opening) {
            QCOMPARE(user.open({{path}}), "");
            QCOMPARE(user.project().review().marks.size(), 5);
            QCOMPARE(user.plan().strayMarks().size(), 0);
            const PlanItem billing = user.plan().findings().value(opening == 0 ? 1 : 0);
            QCOMPARE(user.plan().finding(billing).identity.objectName(), "CronJob/billing");
            QCOMPARE(user.plan().markOn(billing).comment, "Billing moves in März");
            QVERIFY(!user.document().isModified() && user.document().save());
            QVERIFY(contentsOf(path).contains("\"relscope_review\": 2"));
            // From now on the mark needs no number.
            folder.write("files/jobs.yaml",
                         contentsOf(released("files/jobs.yaml"))
                             .replace("batch/v1beta1\nkind: CronJob\nmetadata:\n  name: nightly",
                                      "batch/v1\nkind: CronJob\nmetadata:\n  name: nightly"));
        }
    }

    void theReleasedSettingsAndCacheOpen()
    {
        install(released("relscope.ini"), qEnvironmentVariable("XDG_CONFIG_HOME") + "/relscope/relscope.ini");
        QCOMPARE(Settings().recent(Source::sample().location).value_or(Settings::Recent()).to, "v2.2.0");
        for (QDirIterator files(released("cache"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            install(file, qEnvironmentVariable("XDG_CACHE_HOME") + file.sliced(released("cache").size()));
        }
        QVERIFY(run({"list", "github:example/lantern", "--offline"}).out.contains("1.1.0"));
    }

    void aReviewOfTheSampleKeepsItsMarksAndItsFilter()
    {
        const Outcome outcome = run({"compare", "sample", "v2.0.1", "v2.2.1", "--review",
                                     QFINDTESTDATA("fixtures/review-v1.relscope.json"), "--fail-on", "unreviewed"});
        QCOMPARE(outcome.exitCode, 3);
        for (const char *text : {"[x] lantern-agent: Removed", "Done: Drained on Tuesday.", "3 of 10 reviewed",
                                 "-sig:cli, which sets aside 5", "A note that was withdrawn."})
            QVERIFY2(outcome.out.contains(text), text);
    }

    void aNumberedMarkIsPlacedOnlyWithCertainty_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("state");
        QTest::addColumn<int>("line");
        const auto job = [](const char *name, const QByteArray &file, int number, const char *state, int line) {
            QTest::newRow(name) << file << u"finding:jobs.lantern.dev/v1beta1 in a (%1)"_s.arg(number)
                                << "apiVersion: jobs.lantern.dev/v1beta1" << state << line;
        };
        job("the last of two", jobManifest("a") + jobManifest("b"), 2, "todo", 7);
        job("the only one", jobManifest("a"), 1, "not_relevant", 2);
        job("one may have been put above it", jobManifest("a") + jobManifest("b"), 1, "todo", 0);
        job("the one above it was mended", jobManifest("a", "v1") + jobManifest("b"), 1, "todo", 0);
        job("what was done may be gone", jobManifest("b"), 1, "done", 0);
        job("there are fewer now", jobManifest("b"), 2, "todo", 0);
        const QString key = "finding:--shell-runner in a (1)";
        const QString line = "lantern-agent --shell-runner --test";
        QTest::newRow("its line tells it")
            << QByteArray("lantern-agent --shell-runner\n" + line.toUtf8()) << key << line << "done" << 2;
        QTest::newRow("its line is gone") << "lantern-agent --shell-runner"_ba << key << line << "todo" << 0;
    }

    void aNumberedMarkIsPlacedOnlyWithCertainty()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, key);
        QFETCH(QString, text);
        QFETCH(QString, state);
        QFETCH(int, line);
        const Folder folder;
        folder.write("files/a", file);
        const QString path = folder.write("r.relscope.json",
                                          firstFormat("sample", {{key, QJsonObject{{"state", state}, {"text", text}}}},
                                                      {{"affecting", QJsonArray{"./files"}}}));
        SessionDriver user;
        QCOMPARE(user.open({{path}}), "");
        const auto item = user.plan().marks->itemOf(key);
        QCOMPARE(item ? user.plan().audit->findings.at(item->position).line : 0, line);
        QCOMPARE(user.plan().strayMarks().size(), line == 0 ? 1 : 0);
        // A later state of the file must not give a stray a home after all.
        folder.write("files/a", jobManifest("new"));
        user.check(folder.path("files"));
        QVERIFY(!user.plan().marks->itemOf(key));
    }

    void draftsOfAFolderComeBackWithOrWithoutItsSlash()
    {
        const Folder folder;
        folder.write("CHANGELOG.md", "## 2.0.0\n- Two\n## 1.0.0\n- One\n");
        writeFirstFormatDraft(folder.path() + u'/',
                              firstFormat(folder.path() + u'/', cveMark("A"), {{"draft_base", ""}}));
        writeFirstFormatDraft(folder.path(), firstFormat(folder.path(), cveMark("B"), {{"draft_base", ""}}));
        SessionDriver one;
        SessionDriver other;
        QCOMPARE(one.open({{folder.path()}}), "");
        QCOMPARE(other.open({{folder.path()}}), "");
        QCOMPARE(one.document().resumption().draftsWaiting, 1);
        Marks both = one.project().review().marks;
        both.insert(other.project().review().marks);
        QCOMPARE(both.keys(), (QStringList{"cve:A", "cve:B"}));
        QCOMPARE(one.project().review().marks.size(), 1);
    }

    void theDraftOfAFileMergesWithWhatWasSavedSince()
    {
        const Folder folder;
        const QString path = folder.write("r.relscope.json", firstFormat("sample", cveMark("Theirs")));
        writeFirstFormatDraft(path,
                              firstFormat("sample", cveMark("Mine"),
                                          {{"draft_base", QString(firstFormat("sample", cveMark("Unmarked")))}}));
        SessionDriver user;
        QCOMPARE(user.open({{path}}), "");
        QCOMPARE(user.project().review().marks.keys(), (QStringList{"cve:Mine", "cve:Theirs"}));
        QVERIFY(user.document().resumption().hasUnsavedWork);
    }

    void aDamagedDraftIsKeptAndNamed()
    {
        writeFirstFormatDraft(Source::sample().location, "{\"relscope_review\": 1,");
        SessionDriver user;
        QCOMPARE(user.open({Source::sample()}), "");
        const QString kept = textOf(user.document().resumption().problems.value(1)).section(u' ', -1);
        QCOMPARE(contentsOf(kept), "{\"relscope_review\": 1,");
    }
};

QTEST_GUILESS_MAIN(MigrationTest)
#include "test_migration.moc"
