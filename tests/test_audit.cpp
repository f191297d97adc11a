#include "inventory/audit.h"
#include "inventory/files/userfiles.h"
#include "support/fixtures.h"

#include <QDir>
#include <QJsonArray>

using namespace relscope;
using namespace relscope::test;

class AuditTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void findsExactlyThePlantedProblems()
    {
        NEEDS_CORPUS();
        const QString root = QFINDTESTDATA("fixtures/cluster");
        const Outcome outcome = run({"compare", corpus("kubernetes"), "v1.24.0", "v1.35.0", "--affecting", root,
                                     "--format", "json", "--fail-on", "affected"});
        QCOMPARE(outcome.exitCode, 3);
        QStringList found;
        const QJsonArray listed = outcome.json().value("findings").toArray();
        for (const auto &value : listed) {
            const QJsonObject finding = value.toObject();
            found.append(u"%1:%2 %3 %4 %5 %6"_s.arg(
                QDir(root).relativeFilePath(finding["file"].toString()), QString::number(finding["line"].toInt()),
                finding["name"].toString(), finding["change"].toString(), finding["effect"].toString(),
                finding["certain"].toBool() ? "certain" : "possible"));
        }
        found.sort();
        QCOMPARE(found, QString::fromUtf8(contentsOf(root + ".expected")).split(u'\n', Qt::SkipEmptyParts));
    }

    void checksAFile_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("its own flag") << "run.sh" << "lantern-agent --shell-runner"_ba << "certain";
        QTest::newRow("continued line") << "a.service" << "ExecStart=/opt/lantern-agent \\\n --shell-runner"_ba
                                        << "certain";
        QTest::newRow("on Windows") << "run.ps1" << "& C:\\lantern\\lantern-agent.exe --shell-runner"_ba << "certain";
        QTest::newRow("a longer flag") << "run.sh" << "lantern-agent --shell-runner-path=/bin"_ba << "";
        QTest::newRow("another program's") << "run.sh" << "sudo other --shell-runner"_ba << "";
        QTest::newRow("after a pipe") << "run.sh" << "lantern-agent | other --shell-runner"_ba << "";
        QTest::newRow("unclear owner") << "values.yaml" << "args:\n- --shell-runner"_ba << "possible";
        QTest::newRow("owner by image") << "pod.yaml"
                                        << "- image: example.org/lantern-agent:2\n  args:\n  - --shell-runner"_ba
                                        << "certain";
        QTest::newRow("another container")
            << "pod.yaml" << "- image: lantern-agent\n- args:\n  - --shell-runner\n  image: other"_ba << "";
        QTest::newRow("comment") << "run.sh" << "true # lantern-agent --shell-runner"_ba << "";
        QTest::newRow("gate in a flag") << "run.sh" << "x --feature-gates=A=true,CompactEvents=false"_ba << "certain";
        QTest::newRow("gate in a map") << "c.yaml" << "featureGates:\r\n  FairShareQueues: false\r\n"_ba << "certain";
        QTest::newRow("gate's name as a kind") << "c.yaml" << "kind: CompactEvents"_ba << "";
        QTest::newRow("histogram") << "r.yaml" << "expr: lantern_job_latency_seconds_bucket{}"_ba << "certain";
        QTest::newRow("prefix that the note omits")
            << "r.yaml" << "expr: eu_lantern_job_latency_seconds"_ba << "possible";
        QTest::newRow("API and kind") << "j.yaml" << "kind: Job\napiVersion: jobs.lantern.dev/v1beta1"_ba << "certain";
        QTest::newRow("one-line JSON") << "j.json"
                                       << "{\"apiVersion\":\"jobs.lantern.dev/v1beta1\",\"kind\":\"Job\"}"_ba
                                       << "certain";
        QTest::newRow("the successor") << "j.yaml" << "kind: Job\napiVersion: jobs.lantern.dev/v1"_ba << "";
    }

    void checksAFile()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Folder folder;
        const auto audit = auditFiles(compareVersions(sample(), "v2.1.3", "v2.2.2"), {folder.write(name, text)});
        QStringList found;
        for (const Finding &finding : audit->findings)
            found.append(finding.isCertain() ? "certain" : "possible");
        QCOMPARE(found.join(u' '), expected);
    }

    void skipsWhatIsNoConfigurationAndNeverSaysSafe()
    {
        const Folder folder;
        folder.write("a/fine.yaml", "kind: Job");
        folder.write("a/blob", "\0lantern-agent --shell-runner"_ba);
        folder.write(".git/config", "lantern-agent --shell-runner");
        QVERIFY(QFile::link(folder.path(), folder.path("a/loop")));
        const Comparison comparison = compareVersions(sample(), "v2.1.3", "v2.2.2");
        const auto audit = auditFiles(comparison, {folder.path()});
        QVERIFY2(auditSummary(*audit).endsWith("is in your files (1 file read, 2 skipped)."),
                 qPrintable(auditSummary(*audit)));
        QVERIFY(auditSummary(*audit).startsWith("None of"));
        QVERIFY(textOf(readUserFiles({folder.path("nope")}).error()).contains("no such file"));
        QCOMPARE(readUserFiles({folder.path()}, {}, {[] { return true; }})->filesRead, QStringList());
    }
};

QTEST_MAIN(AuditTest)
#include "test_audit.moc"
