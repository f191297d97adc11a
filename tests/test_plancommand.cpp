#include "support/deployments.h"
#include "support/realserver.h"
#include "support/repositories.h"

#include <QScopeGuard>

using namespace relscope;
using namespace relscope::test;

namespace {

/// "wick 1.4.2>1.6.1 no", with "*" where its notes were compared.
QStringList projectLines(const QJsonObject &plan)
{
    QStringList lines;
    for (const auto &value : plan["projects"].toArray()) {
        const QJsonObject project = value.toObject();
        const QJsonValue supported = project["supported"];
        lines.append(u"%1 %2>%3 %4%5"_s.arg(project["name"].toString(), project["from"].toString(),
                                            project["to"].toString(),
                                            supported.isNull()       ? "?"
                                                : supported.toBool() ? "yes"
                                                                     : "no",
                                            project["comparison"].isObject() ? "*" : ""));
    }
    return lines;
}

QStringList stepLines(const QJsonObject &plan)
{
    QStringList lines;
    for (const auto &value : plan["steps"].toArray()) {
        const QJsonObject step = value.toObject();
        lines.append(
            u"%1 %2 %3"_s.arg(step["phase"].toString(), step["project"].toString(), step["to"].toString()).trimmed());
    }
    return lines;
}

Outcome planSample(const QStringList &options)
{
    return run(QStringList{"plan", "sample", "--from", "2.1", "--affecting", ":/deploy"} + options);
}

QByteArray notesBreakingIn(const QByteArray &version, const QByteArray &before, const QByteArray &text)
{
    return "## " + version + "\n### Breaking changes\n- " + text + " (#7)\n## " + before + "\n- Earlier\n";
}

} // namespace

/// "relscope plan", from the command line to its reports.
class PlanCommandTest : public QObject
{
    Q_OBJECT

    Folder m_folder;

    Outcome planKubernetes(const QStringList &options) const
    {
        return run(QStringList{"plan", "--source", "kubernetes=" + m_folder.path("CHANGELOG.md")} + options);
    }

private Q_SLOTS:
    void initTestCase()
    {
        isolate();
        m_folder.write("CHANGELOG.md", kubernetesLines().toUtf8());
    }

    void plansTheSample()
    {
        const QJsonObject plan = planSample({"--format", "json"}).json();
        QCOMPARE(projectLines(plan),
                 QStringList({"lantern v2.1.3>v2.2.2 ?*", "prism 0.9.3>0.9.3 yes", "wick 1.4.2>1.6.1 no*"}));
        QCOMPARE(stepLines(plan),
                 QStringList(
                     {"first wick 1.5.1", "first wick 1.6.1", "control_plane lantern v2.2.2", "nodes lantern v2.2.2"}));
        const QJsonObject alone =
            run({"compare", "sample", "2.1", "2.2", "--affecting", ":/deploy", "--format", "json"}).json();
        QCOMPARE(plan["projects"][0]["comparison"]["new"], alone["new"]);
        QCOMPARE(plan["projects"][2]["comparison"]["findings"][0]["name"], "--plain-socket");
        QCOMPARE(plan["unrecognised"]["images"][0], "images.example.org/billing/reports");
    }

    void takesTheJsonNotesThatItsWarningAsksFor()
    {
        const Folder notes;
        const QString markdown = notes.write(
            "CHANGELOG.md", kubernetesLines({{35, "A fix\n\n## Changes by Kind\n### Feature\n- A port"}}).toUtf8());
        const Folder more;
        const QString json = more.write("release-notes-1.35.0.json", R"({"35": {"text": "A port", "pr_number": 35}})");
        const QStringList command{"plan", markdown, "--from", "1.34", "--to", "1.35"};
        QVERIFY(run(command).err.contains("--with"));
        const Outcome outcome = run(command + QStringList{"--with", json});
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY2(!outcome.err.contains("--with"), qPrintable(outcome.err));
    }

    void listsEachNoteUnderItsMoveWithItsOwnLinks()
    {
        static const QRegularExpression numbered(R"(2\\?\. Wick 1.5.1)");
        static const QRegularExpression noteRow("\nactions,note,.*converts its store.*lantern/wick/pull/180.*,wick\r");
        static const QRegularExpression stepRow("\naddons,step,2,first,v2.2.2,,1.5.1,1.6.1,unreviewed.*,wick\r");
        for (const char *format : {"markdown", "html", "text"}) {
            const QString report = planSample({"--format", format}).out;
            const qsizetype second = report.lastIndexOf("Wick 1.5.1 → 1.6.1 (");
            QVERIFY2(report.indexOf("converts its store") < second
                         && second < report.indexOf("Give Wick a certificate"),
                     qPrintable(report));
            QVERIFY(report.contains("1 add-on would be unsupported"));
            QCOMPARE(report.count(numbered), format == "html"_ba ? 3 : 2);
            QVERIFY(format == "text"_ba
                    || (report.contains("lantern/wick/pull/180") && !report.contains("lantern/lantern/pull/180")));
        }
        const QString table = planSample({"--format", "csv"}).out;
        QVERIFY(table.contains(noteRow));
        QVERIFY(table.contains(stepRow));
        QVERIFY(planSample({"--format", "sarif"}).out.contains("wick/fails/--plain-socket"));
    }

    void takesTheCorrectionsOfTheUser_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QStringList>("addons");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("none") << QStringList() << QStringList{"prism 0.9.3>0.9.3 yes", "wick 1.4.2>1.6.1 no*"} << 3;
        QTest::newRow("installed") << QStringList{"--project", "wick=1.6.0"}
                                   << QStringList{"prism 0.9.3>0.9.3 yes", "wick 1.6.0>1.6.0 yes"} << 0;
        QTest::newRow("target") << QStringList{"--project", "prism=..1.0", "--without", "wick"}
                                << QStringList{"prism 0.9.3>1.0.0 yes*"} << 0;
        QTest::newRow("a target that is too low")
            << QStringList{"--project", "wick=..1.5", "--without", "prism"} << QStringList{"wick 1.4.2>1.5.1 no*"} << 3;
    }

    void takesTheCorrectionsOfTheUser()
    {
        QFETCH(QStringList, options);
        QFETCH(QStringList, addons);
        QFETCH(int, exitCode);
        const Folder folder;
        const QString review = folder.path("a.relscope.json");
        const Outcome outcome =
            planSample(options + QStringList{"--format", "json", "--fail-on", "incompatible", "--save", review});
        QCOMPARE(projectLines(outcome.json()).sliced(1), addons);
        QCOMPARE(outcome.exitCode, exitCode);
        QCOMPARE(projectLines(run({"plan", review, "--format", "json"}).json()), projectLines(outcome.json()));
    }

    void saysWhatItCannotSettle_data()
    {
        QTest::addColumn<QByteArray>("image");
        QTest::addColumn<QString>("said");
        QTest::newRow("no version") << "coredns/coredns:latest"_ba << "Nothing shows its version";
        QTest::newRow("unknown") << "coredns/coredns:9.0.0"_ba << "Whether it supports Kubernetes 1.36 is unknown";
        QTest::newRow("nothing fits") << "ingress-nginx/controller:v1.15.1"_ba
                                      << "No version from 1.15.1 on supports Kubernetes 1.36";
        QTest::newRow("end of life") << "ingress-nginx/controller:v1.15.1"_ba << "The project ended on 2026-";
    }

    void saysWhatItCannotSettle()
    {
        QFETCH(QByteArray, image);
        QFETCH(QString, said);
        const Folder folder;
        const QString report = planKubernetes({"--from", "1.35", "--to", "1.36", "--offline", "--affecting",
                                               folder.write("a.yaml", "image: " + image)})
                                   .out;
        QVERIFY2(report.contains(said) && report.contains("Not ready"), qPrintable(report));
    }

    void warnsOfAnOlderVersionThatItDoesNotStartFrom()
    {
        const Folder folder;
        const QString files =
            folder.write("a.yaml", "- image: lantern/prism:1.0.0\n- {chart: prism, version: 0.8.x}\n");
        QVERIFY(run({"plan", "sample", "--from", "2.1", "--affecting", files})
                    .err.contains("from 1.0.0, and not from 0.8.0"));
        QVERIFY(planSample({"--project", "wick=1.6.0"}).err.contains("from 1.6.0, and not from 1.4.2"));
    }

    void namingATargetKeepsTheVersionThatWasNamedBefore()
    {
        const Folder folder;
        const QString review = folder.path("a.relscope.json");
        QCOMPARE(planSample({"--project", "prism=0.8.0", "--save", review}).exitCode, 0);
        QCOMPARE(projectLines(run({"plan", review, "--project", "prism=..1.0", "--format", "json"}).json()).at(1),
                 "prism 0.8.0>1.0.0 no*");
        QCOMPARE(projectLines(run({"plan", review, "--project", "prism=", "--format", "json"}).json()).at(1),
                 "prism 0.9.3>0.9.3 yes");
    }

    void aGateIsUndecidedWhileTheUsersCatalogueIsUnread()
    {
        qputenv("RELSCOPE_ADDONS", m_folder.path("gone").toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("RELSCOPE_ADDONS"); });
        QCOMPARE(planSample({"--without", "wick", "--fail-on", "incompatible"}).exitCode, 1);
    }

    void aComparisonJudgesAddonsTooWithoutReadingTheirNotes()
    {
        const Outcome outcome =
            run({"compare", "sample", "2.1", "2.2", "--affecting", ":/deploy", "--fail-on", "incompatible"});
        QCOMPARE(outcome.exitCode, 3);
        QVERIFY(outcome.err.contains("1 add-on would be unsupported: Wick 1.4.2."));
        QVERIFY(outcome.out.contains("relscope plan") && !outcome.out.contains("converts its store"));
    }

    void reviewsSeveralProjectsWithoutACluster()
    {
        const Folder folder;
        const QString one =
            folder.write("one/CHANGELOG.md", notesBreakingIn("2.0.0", "1.0.0", "Drops the first thing"));
        const QString two = folder.write("two/NEWS.md", notesBreakingIn("0.4.0", "0.3.0", "Drops the second thing"));
        const QStringList projects{"plan", "--project", one + "=1.0.0..latest", "--project", two + "=0.3.0..0.4.0"};
        QCOMPARE(stepLines(run(projects + QStringList{"--format", "json"}).json()),
                 QStringList({"CHANGELOG.md 2.0.0", "NEWS.md 0.4.0"}));
        const Outcome outcome = run(projects + QStringList{"--fail-on", "action"});
        QVERIFY(outcome.out.contains("Drops the first thing") && outcome.out.contains("Drops the second thing"));
        QVERIFY(outcome.out.contains("2 items to review") && outcome.err.contains("NEWS.md: 1 note needs action"));
        QCOMPARE(outcome.exitCode, 3);
    }

    void aBareNumberNamesAMajorWhereAProjectCountsInThem()
    {
        const Folder folder;
        QCOMPARE(newNotes({folder.write("a.md", "## 63.1.0\n- C\n## 63.0.0\n- B\n## 62.4.0\n- A\n"), "62", "63.x"}),
                 "C|B");
        QCOMPARE(run({"compare", "sample", "2", "2.2"}).exitCode, 2);
    }

    void aSourceThatFailsIsNamedAndTheRestStands()
    {
        const QStringList missing{"--source", "wick=" + m_folder.path("gone")};
        const Outcome outcome = planSample(missing);
        QCOMPARE(outcome.exitCode, 0);
        QVERIFY2(outcome.err.contains("does not say all that breaks in Wick") && outcome.err.contains("gone"),
                 qPrintable(outcome.err));
        QVERIFY(outcome.out.contains("Move Wick to the newest patch of 1.6") && outcome.out.contains("--shell-runner"));
        QCOMPARE(planSample(missing + QStringList{"--fail-on", "action"}).exitCode, 1);
        QCOMPARE(planSample(missing + QStringList{"--fail-on", "incompatible"}).exitCode, 3);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << "plan" << "needs a REVIEW";
        QTest::newRow("as for compare") << "plan sample 2.1 2.2" << "--from VERSION";
        QTest::newRow("no start") << "plan sample --affecting :/deploy" << "--from";
        QTest::newRow("unknown name") << "plan sample --from 2.1 --source wik=notes" << "no add-on “wik”";
        QTest::newRow("no path") << "plan sample --from 2.1 --source wick" << "NAME=PATH";
        QTest::newRow("no versions") << "plan sample --from 2.1 --project ./notes" << "SOURCE=FROM..TO";
        QTest::newRow("another platform's add-on") << "plan sample --from 2.1 --project coredns=1.11.1" << "needs both";
        QTest::newRow("unknown version") << "plan sample --from 2.1 --to 9.9" << "9.9";
    }

    void refuses()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Outcome outcome = run(line.split(u' '));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
    }

    void savingLosesNothing()
    {
        const Folder folder;
        const QString other = folder.write("notes.txt", "Mine");
        QCOMPARE(planSample({"--save", other}).exitCode, 2);
        QCOMPARE(contentsOf(other), "Mine");
        const QString review = folder.path("a.relscope.json");
        QCOMPARE(planSample({"--save", review, "-o", review}).exitCode, 2);
        folder.write("a.relscope.json",
                     contentsOf(review).replace(R"("marks": {)", R"("marks": {"cve:kept": {"state": "todo"})"));
        QCOMPARE(planSample({"--save", review}).exitCode, 0);
        QCOMPARE(contentsOf(review).count("cve:kept"), 3);
        QCOMPARE(projectLines(run({"plan", review, "--without", "wick", "--save", review, "--format", "json"}).json())
                     .size(),
                 2);
        QCOMPARE(contentsOf(review).count("cve:kept"), 3);
    }

    void resumesWhereTheLimitStoppedItAndThenNeedsNoNetwork()
    {
        FakeForge forge(ForgeKind::GitHub);
        const Folder catalogue;
        qputenv("RELSCOPE_ADDONS", catalogue.path().toUtf8());
        const auto restore = qScopeGuard([] {
            qunsetenv("RELSCOPE_ADDONS");
            isolate();
        });
        constexpr int count = 20;
        constexpr int allowed = 14;
        QStringList options{"--from", "1.30", "--to", "1.31", "--format", "json"};
        for (int i = 0; i < count; ++i) {
            const QString name = u"gizmo%1"_s.arg(i);
            catalogue.write(
                name + ".json",
                R"({"title": "%1", "summary": "A", "notes": [{"repository": "acme/%1", "release_pages": 1}]})"_L1
                    .arg(name)
                    .toUtf8());
            options << "--project" << name + "=1.0.0..2.0.0";
            const QString target = u"/repos/acme/%1/releases?per_page=100"_s.arg(name);
            forge.server.serve(target,
                               R"([{"tag_name": "v2.0.0", "body": "- Two"}, {"tag_name": "v1.0.0", "body": "- One"}])");
            if (i >= allowed)
                forge.server.serveOnce(target,
                                       "HTTP/1.1 403 No\r\nx-ratelimit-remaining: 0\r\nx-ratelimit-reset: "
                                       "4118000000\r\nContent-Length: 0\r\n\r\n");
        }
        const auto compared = [](const Outcome &outcome) {
            return projectLines(outcome.json()).filter("*").size() - 1;
        };
        const Outcome limited = planKubernetes(options);
        QCOMPARE(compared(limited), allowed);
        QVERIFY2(limited.err.contains("gizmo19") && limited.err.contains("rate limit is used up until"),
                 qPrintable(limited.err));
        QCOMPARE(forge.server.takeRequests().size(), count);
        QCOMPARE(compared(planKubernetes(options + QStringList{"--offline"})), allowed);
        QCOMPARE(compared(planKubernetes(options)), count);
        QCOMPARE(forge.server.takeRequests().size(), count - allowed);
        QCOMPARE(compared(planKubernetes(options)), count);
        QCOMPARE(forge.server.takeRequests(), QStringList());
    }

    void goesFromChartsInARealClusterToTheReport()
    {
        NEEDS_REAL_SERVER();
        RealServer server;
        QVERIFY2(server.waitUntilReady(), server.log());
        server.becomeCurrent();
        const auto restore = qScopeGuard([] { isolate(); });
        const Folder folder;
        for (const auto &[chart, image] :
             {std::pair("certs"_ba, "mirror.example/jetstack/cert-manager-controller:v1.17.2"_ba),
              std::pair("nodes"_ba, "public.ecr.aws/karpenter/controller:1.6.3@sha256:" + QByteArray(64, 'a')),
              std::pair("shop"_ba, "acme.example/shop:3"_ba)}) {
            folder.write(chart + "/Chart.yaml", "apiVersion: v2\nname: " + chart + "\nversion: 0.1.0\n");
            folder.write(chart + "/templates/a.yaml",
                         manifest("apps/v1", "Deployment",
                                  "metadata: {name: " + chart
                                      + "}\nspec:\n  selector: {matchLabels: {a: b}}\n  template:\n"
                                        "    metadata: {labels: {a: b}}\n    spec: {containers: [{name: c, image: '"
                                      + image + "'}]}\n"));
            const Outcome installed =
                RealServer::call("helm", {"install", chart, folder.path(chart), "--create-namespace"});
            QVERIFY2(installed.exitCode == 0, qPrintable(installed.err));
        }
        const QString notes = folder.write("cert-manager.md",
                                           "## v1.19.2\n- A fix\n"
                                               + notesBreakingIn("v1.18.0", "v1.17.2", "Keys are rotated by default"));
        const QString review = folder.path("a.relscope.json");
        const Outcome outcome =
            planKubernetes({"--cluster", "--to", "1.35", "--source", "cert-manager=" + notes, "--offline", "--save",
                            review, "--fail-on", "incompatible", "-o", folder.path("plan.md")});
        QVERIFY2(outcome.exitCode == 3, qPrintable(outcome.err));
        const QString report = contentsOf(folder.path("plan.md"));
        qsizetype position = 0;
        for (const char *words :
             {"2 add-ons would be unsupported", "cert-manager 1.17.2 → 1.18.0 (", "Keys are rotated by default",
              "cert-manager 1.18.0 → 1.19.2 (", "Karpenter 1.6.3 → 1.9 (", "Control plane to v1.35.0 (",
              "Nodes to v1.35.0 (", "Deployment/shop/certs", "acme.example/shop"}) {
            position = report.indexOf(QString::fromUtf8(words), position);
            QVERIFY2(position >= 0, qPrintable(words + report));
        }

        // The review remembers them, and says that it did not ask the cluster.
        const Outcome later = run({"plan", review, "--offline", "--format", "json"});
        QCOMPARE(projectLines(later.json()).sliced(1),
                 QStringList({"cert-manager 1.17.2>1.19.2 no*", "karpenter 1.6.3>1.9 no"}));
        QVERIFY2(later.err.contains("cluster"), qPrintable(later.err));
    }
};

QTEST_MAIN(PlanCommandTest)
#include "test_plancommand.moc"
