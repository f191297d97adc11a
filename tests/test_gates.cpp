#include "compare/versionlookup.h"
#include "review/reviewfile.h"
#include "support/fixtures.h"

#include <QJsonArray>
#include <QProcess>

using namespace relscope;
using namespace relscope::test;

namespace {

/// The folder that the commands run in.
void furnish(const Folder &folder)
{
    folder.write("notes/CHANGELOG.md", QString(heading("v1.1.0") + item("A lock", 7) + heading("v1.0.0")).toUtf8());
    folder.write("more/notes-1.1.0.json", "{\"7\": {\"text\": \"A lock\", \"action_required\": true}}");
    folder.write("fork/CHANGELOG.md", contentsOf(folder.path("notes/CHANGELOG.md")));
    folder.write("plain.md", "## 1.1.0\n- A lock\n## 1.0.0\n- First\n");
    folder.write("clean/a.yaml", "kind: Job");
    folder.write("clean/dump.bin", "\0"_ba);
    folder.write("docs/README.md", "Nothing to check");
    folder.write("blank/a.yaml", "\n");
    folder.write("used/a.yaml", jobManifest("a"));
    QVERIFY(QDir().mkpath(folder.path("empty")));
    QVERIFY(QFile::link(folder.path("notes/CHANGELOG.md"), folder.path("link.md")));
    const auto save = [&](const QString &name, const ProjectReview &project, const QStringList &affecting = {}) {
        QVERIFY(ReviewFile(folder.path(name)).save({{project}, affecting}));
    };
    save("bare.json", {Source::sample()});
    save("files.json", {Source::sample()}, {folder.path("empty")});
    save("with.json", {{folder.path("notes"), {folder.path("more")}}});
    save("lost.json", {{folder.path("notes"), {folder.path("gone")}}});
    save("todo.json", {.source = Source::sample(), .filter = "is:todo"});
    save("linear.json", {.source = Source::sample(), .lineage = Lineage::Linear});
}

} // namespace

class GateTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        isolate();
        furnish(m_folder);
        QVERIFY(QDir::setCurrent(m_folder.path()));
    }

    void neverPassInSilence_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, const QString &line, int code, const char *said) {
            QTest::newRow(name) << line << code << said;
        };
        const QString affected = "compare sample 2.1 2.2 --fail-on affected ";
        row("an empty folder", affected + "--affecting empty", 1, "nothing was read in empty");
        row("only documentation", affected + "--affecting docs", 1, "(documentation): docs/README.md");
        row("only blank files", affected + "--affecting blank", 1, "nothing was read in blank");
        row("a named file that is binary", affected + "--affecting clean --affecting clean/dump.bin", 1,
            "nothing was read in clean/dump.bin");
        row("one of two folders", affected + "--affecting used --affecting empty", 1, "nothing was read in empty");
        row("an empty device", affected + "--affecting /dev/null", 1, "(empty): /dev/null");
        row("a review without files", affected + "--review bare.json", 1, "no files are named");
        row("a skipped file is named", affected + "--affecting clean", 0, "(binary): clean/dump.bin");
        row("a file named twice", affected + "--affecting used --affecting used/a.yaml", 3, "1 finding");
        row("unreviewed needs the files too", "compare sample 2.2 2.2 --fail-on unreviewed --review files.json", 1,
            "cannot pass");
        row("other conditions do not", "compare sample 2.2 2.2 --fail-on action --review files.json", 0,
            "nothing was checked");
        row("a filter that hides the unreviewed", "compare sample 2.1 2.2 --fail-on unreviewed --review todo.json", 1,
            "cannot pass while");
        row("it serves other conditions", "compare sample 2.1 2.2 --fail-on action --review todo.json", 0,
            "not reviewed yet");
        row("a query that matches nothing", "compare sample 2.1 2.2 --fail-on action --query sig:nod", 0,
            "matches “sig:nod”");

        row("the review's JSON notes", "compare notes 1.0 1.1 --fail-on action --review with.json", 3,
            "1 note needs action");
        row("JSON notes that are gone", "compare notes 1.0 1.1 --review lost.json", 0, "gone, which is missing");
        row("the same project elsewhere", "compare fork 1.0 1.1 --fail-on action --review with.json", 3,
            "1 note needs action");
        row("another project", "compare notes 1.0 1.1 --review bare.json", 2, "another project: sample");
        row("perhaps another project", "compare plain.md 1.0 1.1 --review bare.json", 0, "made for sample");

        row("a start beyond the source", "compare sample v2.1.9-eks-7 2.2", 0,
            "no notes for v2.1.9, so the comparison starts from v2.1.3");
        row("a start beyond every line", "compare sample 9.9.9 2.2", 2, "Nearest");
        row("an unknown target", "compare sample 2.0 2.1.9", 2, "Nearest");
        row("an empty start", "compare sample  2.2", 2, "is not a version");
    }

    void neverPassInSilence()
    {
        QFETCH(QString, line);
        QFETCH(int, code);
        QFETCH(QString, said);
        const Outcome outcome = run(line.split(u' ') << "--format" << "json");
        QVERIFY2(outcome.err.contains(said), qPrintable(outcome.err));
        QCOMPARE(outcome.exitCode, code);
        QVERIFY2(code != 0 || outcome.out.contains(said), "JSON says it too");
    }

    void aFilterWithATypingErrorIsAnError_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<int>("code");
        QTest::newRow("a kind") << "kind:bugs" << 2;
        QTest::newRow("a label") << "sig:nod" << 2;
        QTest::newRow("one label of two") << "sig:node,netwrok" << 2;
        QTest::newRow("a field") << "sgi:node" << 2;
        QTest::newRow("a space after the dash") << "- sig:cli" << 2;
        QTest::newRow("a typographic dash") << "–sig:cli" << 2;
        QTest::newRow("another language's operator") << "sig:node OR sig:network" << 2;
        QTest::newRow("terms that exclude each other") << "kind:bug kind:feature" << 2;

        QTest::newRow("all but what is done") << "-is:done" << 3;
        QTest::newRow("an exclusion hides nothing") << "-sig:windows" << 3;
    }

    void aFilterWithATypingErrorIsAnError()
    {
        QFETCH(QString, filter);
        QFETCH(int, code);
        const Folder folder;
        QVERIFY(ReviewFile(folder.path("r.json")).save({{{.source = Source::sample(), .filter = filter}}}));
        QCOMPARE(
            run({"compare", "sample", "2.1", "2.2", "--review", folder.path("r.json"), "--fail-on", "action"}).exitCode,
            code);
    }

    void theReviewsLineageApplies()
    {
        QCOMPARE(run({"compare", "sample", "2.1", "2.2", "--review", "linear.json", "--format", "json"})
                     .json()
                     .value("lineage"),
                 "linear");
    }

    void aPipeIsRead()
    {
        QCOMPARE(QProcess::execute("mkfifo", {"pipe"}), 0);
        QProcess writer;
        writer.start("cp", {"used/a.yaml", "pipe"});
        QVERIFY(writer.waitForStarted());
        QCOMPARE(run({"compare", "sample", "2.1", "2.2", "--fail-on", "affected", "--affecting", "pipe"}).exitCode, 3);
        QVERIFY(writer.waitForFinished());
    }

    void outputNeverReplacesAnInput_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("target");
        QTest::newRow("the changelog") << "list plain.md" << "plain.md";
        QTest::newRow("a file of its folder") << "check notes" << "./notes/CHANGELOG.md";
        QTest::newRow("through a link") << "diff notes 1.0 1.1" << "link.md";
        QTest::newRow("the review") << "compare sample 2.1 2.2 --review bare.json" << "bare.json";
        QTest::newRow("a review that is not in use") << "compare sample 2.1 2.2" << "bare.json";
        QTest::newRow("the review's JSON notes")
            << "compare notes 1.0 1.1 --review with.json" << "more/notes-1.1.0.json";
        QTest::newRow("a checked file") << "compare sample 2.1 2.2 --affecting used" << "used/a.yaml";
    }

    void outputNeverReplacesAnInput()
    {
        QFETCH(QString, line);
        QFETCH(QString, target);
        const QByteArray before = contentsOf(target);
        QCOMPARE(run(line.split(u' ') << "-o" << target).exitCode, 2);
        QCOMPARE(contentsOf(target), before);
    }

    void aReportInTheCheckedFolderIsNoInput()
    {
        const Folder folder;
        folder.write("a.yaml", jobManifest("a"));
        for (const char *name : {"r.json", "r.csv", "r.html", "r.md", "r.json", "r.csv", "r.html", "r.md"})
            QCOMPARE(run({"compare", "sample", "2.1", "2.2", "--affecting", folder.path(), "-o", folder.path(name)})
                         .exitCode,
                     0);
        QCOMPARE(run({"compare", "sample", "2.1", "2.2", "--affecting", folder.path(), "--format", "json"})
                     .json()
                     .value("findings")
                     .toArray()
                     .size(),
                 1);
    }

    void advisoriesJudgeTheVersionThatReallyRuns()
    {
        const Folder folder;
        const QString advisory =
            "## Important Security Information\n### CVE-2099-0001: A hole\n**Fixed Versions**:\n- v1.1.1\n- v1.0.5\n";
        const QString path = folder.write(
            "CHANGELOG.md",
            QString(heading("v1.1.1") + advisory + heading("v1.1.0") + heading("v1.0.1") + heading("v1.0.0")).toUtf8());
        const Outcome outcome = run({"compare", path, "v1.0.6", "v1.1.0", "--fail-on", "reopened"});
        QCOMPARE(outcome.exitCode, 3);
        QVERIFY2(outcome.err.contains("Advisories name v1.0.5, which the source lacks"), qPrintable(outcome.err));
        QCOMPARE(run({"compare", path, "v1.0.4", "v1.1.0", "--fail-on", "reopened"}).exitCode, 0);
    }

    void aStartInAGapFallsBackToAnAncestor()
    {
        const CatalogPtr catalog = catalogOf(heading("v1.3.0") + heading("v1.1.4") + heading("v1.1.0"));
        const auto startOf = [&](Lineage lineage) {
            return catalog->changelog().versionText(lookUpStart(catalog->changelog(), "v1.2.1", lineage)->release);
        };
        QCOMPARE(startOf(Lineage::Branching), "v1.1.0");
        QCOMPARE(startOf(Lineage::Linear), "v1.1.4");
    }

private:
    Folder m_folder;
};

QTEST_GUILESS_MAIN(GateTest)
#include "test_gates.moc"
