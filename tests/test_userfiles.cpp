#include "inventory/files/userfiles.h"
#include "present/findinggroups.h"
#include "support/deployments.h"

#include "review/reviewformat.h"
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>

using namespace relscope;
using namespace relscope::test;

namespace {

/// "a/job.yaml CronJob/billing", sorted.
QStringList placesOf(const Audit &audit, const Folder &folder)
{
    QStringList places;
    for (const Finding &finding : audit.findings)
        places.append(QDir(folder.path()).relativeFilePath(finding.file) + u' ' + finding.object.title());
    places.sort();
    return places;
}

/// "README.md documentation", sorted.
QStringList skipsOf(const Audit &audit, const Folder &folder)
{
    QStringList skips;
    for (const SkippedFile &file : audit.inventory->skipped)
        skips.append(QDir(folder.path()).relativeFilePath(file.path) + u' ' + skipReasonId(file.reason));
    skips.sort();
    return skips;
}

} // namespace

/// Which files are read, in which forms, and what is kept of them.
class UserFilesTest : public QObject
{
    Q_OBJECT

    static AuditPtr check(const QStringList &paths, const QStringList &exclusions = {})
    {
        return auditFiles(kubernetesUpgrade("1.24 1.25"), paths, exclusions);
    }

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void layoutChangesNothing()
    {
        QRandomGenerator random(14);
        QJsonArray items;
        QStringList expected;
        for (int number = 0; number < 300; ++number) {
            const QString name = u"job%1"_s.arg(number);
            const bool isOld = random.bounded(3) == 0;
            items.append(
                QJsonObject{{"apiVersion", isOld ? "batch/v1beta1" : "batch/v1"},
                            {"kind", "CronJob"},
                            {"metadata", QJsonObject{{"name", name}, {"note", QString(random.bounded(9000), u'"')}}}});
            if (isOld)
                expected.append("dump CronJob/" + name);
        }
        expected.sort();
        const QJsonDocument list(QJsonObject{{"apiVersion", "v1"}, {"items", items}, {"kind", "List"}});
        QByteArray lines;
        QByteArray documents;
        for (const auto &each : std::as_const(items)) {
            lines += QJsonDocument(each.toObject()).toJson(QJsonDocument::Compact) + '\n';
            documents += "---\n" + QJsonDocument(each.toObject()).toJson();
        }
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(list.toJson()));
        const Folder folder;
        // It is long enough to be read in pieces.
        QCOMPARE_GT(list.toJson().size(), 2 << 20);
        const QByteArray indented = list.toJson();
        const auto audit = check({folder.write("dump", indented)});
        QCOMPARE(audit->findings.last().line, indented.first(indented.lastIndexOf("v1beta1")).count('\n') + 1);
        for (const QByteArray &form : {indented.chopped(40), list.toJson(), list.toJson(QJsonDocument::Compact),
                                       QJsonDocument(items).toJson(), lines, documents, wide, gzipped(lines)})
            QCOMPARE(placesOf(*check({folder.write("dump", form)}), folder), expected);
    }

    void readsPackedCharts()
    {
        const Folder folder;
        const QByteArray inner =
            packed({{"db/Chart.yaml", "name: db"}, {"db/templates/job.yaml", oldCronJob("backup")}});
        folder.write("shop.tgz",
                     packed({{"shop/Chart.yaml", "name: shop"},
                             {"shop/README.md", oldCronJob()},
                             {"shop/charts/db.tgz", inner},
                             {"shop/templates/job.yaml", oldCronJob()}}));
        folder.write("cut.tgz", inner.first(inner.size() / 2));
        const auto audit = check({folder.path()});
        QCOMPARE(placesOf(*audit, folder),
                 QStringList({"shop.tgz/shop/charts/db.tgz/db/templates/job.yaml CronJob/backup",
                              "shop.tgz/shop/templates/job.yaml CronJob/billing"}));
        QCOMPARE(skipsOf(*audit, folder), QStringList({"cut.tgz damaged", "shop.tgz/shop/README.md documentation"}));
        QCOMPARE(audit->originOf(audit->findings.first()).chart, "db");
        QCOMPARE(audit->originOf(audit->findings.first()).editable, "");
    }

    void takesTheNewestDeployedRevisionOfAHelmRelease()
    {
        const Folder folder;
        folder.write("1.yaml", helmSecret("web", 1, "superseded", oldCronJob("first")));
        folder.write("2.yaml", helmSecret("web", 2, "deployed", oldCronJob("second")));
        folder.write("3.yaml", helmSecret("web", 3, "failed", oldCronJob("third")));
        folder.write("4.yaml", helmSecret("mail", 1, "deployed", oldCronJob()).chopped(100));
        const auto audit = check({folder.path()});
        QCOMPARE(placesOf(*audit, folder), QStringList{"2.yaml (helm:shop/web) CronJob/shop/second"});
        QCOMPARE(audit->findings.first().object.release, "web");
        QCOMPARE(audit->inventory->releases().first().chartVersion, "1.2.3");
        QCOMPARE(skipsOf(*audit, folder),
                 QStringList({"1.yaml (helm:shop/web) old_revision", "3.yaml (helm:shop/web) old_revision",
                              "4.yaml (Secret/shop/sh.helm.release.v1.mail.v1) damaged"}));
    }

    void readsAPipe()
    {
        const Folder folder;
        const QString pipe = folder.path("pipe");
        if (QProcess::execute("mkfifo", {pipe}) != 0)
            QSKIP("this system has no named pipes");
        QProcess writer;
        writer.start("cp", {folder.write("job.yaml", oldCronJob()), pipe});
        QVERIFY(writer.waitForStarted());
        QCOMPARE(placesOf(*check({pipe}), folder), QStringList{"pipe CronJob/billing"});
        QVERIFY(writer.waitForFinished());
        QCOMPARE(skipsOf(*check({folder.path()}), folder), QStringList{"pipe no_regular_file"});
    }

    void passesOverAndSaysSo_data()
    {
        QTest::addColumn<QByteArray>("gitignore");
        QTest::addColumn<QString>("exclusion");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("skipped");
        QTest::newRow("other people's code") << ""_ba << "" << "a/vendor/b.yaml" << "a/vendor third_party";
        QTest::newRow("a file of that name") << ""_ba << "" << "a/vendor" << "";
        QTest::newRow("an ignored name") << "*.bak"_ba << "" << "a/b.bak" << "a/b.bak ignored";
        QTest::newRow("an exception") << "*.bak\n!b.bak"_ba << "" << "a/b.bak" << "";
        QTest::newRow("only at the top") << "/out"_ba << "" << "a/out/b.yaml" << "";
        QTest::newRow("only folders") << "out/"_ba << "" << "a/out" << "";
        QTest::newRow("at any depth") << "a/**/old?"_ba << "" << "a/b/c/old1/d.yaml" << "a/b/c/old1 ignored";
        QTest::newRow("an excluded folder") << ""_ba << "tests/" << "a/tests/b.yaml" << "a/tests excluded";
        QTest::newRow("an excluded path") << ""_ba << "a/*.yaml" << "a/b.yaml" << "a/b.yaml excluded";
        QTest::newRow("a star stays in its folder") << ""_ba << "a/*.yaml" << "a/b/c.yaml" << "";
        QTest::newRow("a broken pattern") << ""_ba << "[z-a" << "a/b.yaml" << "";
    }

    void passesOverAndSaysSo()
    {
        QFETCH(QByteArray, gitignore);
        QFETCH(QString, exclusion);
        QFETCH(QString, path);
        QFETCH(QString, skipped);
        const Folder folder;
        folder.write(".gitignore", gitignore);
        const QString file = folder.write(path, oldCronJob());
        const auto audit = check({folder.path()}, {exclusion});
        QCOMPARE(skipsOf(*audit, folder).join(u','), skipped);
        QCOMPARE(audit->findings.size(), skipped.isEmpty() ? 1 : 0);
        QVERIFY(textsOf(audit->warnings).join(u' ').contains(skipped.section(u' ', 0, 0)));
        // What the user names is always read.
        QCOMPARE(check({file}, {exclusion})->findings.size(), 1);
    }

    void onlyALinkThatLeadsUpIsALoop()
    {
        const Folder folder;
        folder.write("app/job.yaml", oldCronJob());
        folder.write("app2/job.yaml", oldCronJob());
        QVERIFY(QFile::link(folder.path("app"), folder.path("app2/beside")));
        QVERIFY(QFile::link(folder.path("app2"), folder.path("app2/up")));
        const QStringList skips = skipsOf(*check({folder.path()}), folder);
        QCOMPARE(skips.size(), 1);
        QVERIFY2(skips.first().startsWith("app2/up "), qPrintable(skips.first()));
    }

    void refusesAFileOverTheLimitByName()
    {
        const Folder folder;
        QFile large(folder.write("large.yaml", oldCronJob().repeated(1000)));
        QVERIFY(large.resize(maxInventoryInput + 1));
        const auto audit = check({folder.path()});
        QCOMPARE(skipsOf(*audit, folder), QStringList{"large.yaml too_large"});
        QVERIFY(textOf(audit->warnings.last()).contains("256"));
        QVERIFY(auditSummary(*audit).startsWith("Nothing was checked"));
    }

    void keepsNoPassword_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray command = "kube-apiserver --feature-gates=CSIMigrationGCE=false ";
        const QByteArray secret =
            manifest("v1", "Secret", "metadata:\n  name: a\nstringData:\n  Hunter_2x: kubelet --log-dir=Hunter_2x\n");
        QTest::newRow("a Secret") << secret + "---\n" + oldCronJob();
        QTest::newRow("a Helm release") << helmSecret("web", 1, "deployed", secret + "---\n" + oldCronJob(),
                                                      "Hunter_2x");
        QTest::newRow("an argument beside a finding") << command + "--etcd-password=Hunter_2x --token Hunter_2x";
        QTest::newRow("the value of a finding") << "kubelet --log-dir=Hunter_2x --log-file Hunter_2x"_ba;
        QTest::newRow("the value of a gate") << "kube-apiserver --feature-gates=CSIMigrationGCE=Hunter_2x"_ba;
        QTest::newRow("an address") << command + "--etcd-servers=https://me:Hunter_2x@example.org";
        QTest::newRow("a Secret in a script") << command
                + "\nkubectl create secret generic a --from-literal=b=Hunter=true --from-literal 'c=kubelet "
                  "--log-dir=/Hunter'";
        QTest::newRow("a Secret in Terraform") << command
                + "\nresource \"kubernetes_secret\" \"a\" {\n  data = {\n    b = \"kubelet --log-dir=/Hunter\"\n  }\n}";
        QTest::newRow("a password that looks like a flag") << command + "\nmysql --password --Hunter";
        QTest::newRow("a variable") << "PW=Hunter_2x " + command;
        QTest::newRow("a word before the program") << "sshpass -p Hunter_2x ssh a " + command;
        QTest::newRow("a block of a script") << "if login Hunter_2x; then\n  " + command + "\nfi\n";
        QTest::newRow("on the same line")
            << "{\"apiVersion\":\"batch/v1beta1\",\"kind\":\"CronJob\",\"env\":[{\"name\":\"A\",\"value\":\"Hunter_2x\"}]}"_ba;
    }

    void keepsNoPassword()
    {
        QFETCH(QByteArray, text);
        const Folder folder;
        const QString source = folder.write("CHANGELOG.md", kubernetesLines().toUtf8());
        const QString mine = folder.write("mine", text);
        const auto hasNone = [](const Outcome &outcome) { return !(outcome.out + outcome.err).contains("unter"); };
        for (const char *format : {"text", "markdown", "html", "csv", "json"}) {
            const Outcome report = run(
                {"compare", source, "1.24", "1.25", "--affecting", mine, "--format", format, "--fail-on", "affected"});
            QVERIFY2(report.out.contains("mine") && hasNone(report), qPrintable(report.out));
            QVERIFY(hasNone(run({"inventory", mine, "--format", format})));
        }
        const Plan plan = planOf(kubernetesUpgrade("1.24 1.25"), {}, check({mine}));
        const Marks marks = marking(plan, plan.findings().at(0).ref, ReviewState::Done);
        const QByteArray review = serializeReview(reviewOf({source}, marks.values()), folder.path());
        QVERIFY2(review.contains("mine") && !review.contains("unter"), review);
    }

    void refusesASnapshotThatIsNotWhole_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a later format") << "inventory\": 1"_ba << "inventory\": 2"_ba << "format 2";
        QTest::newRow("an unknown use") << "\"api\""_ba << "\"other\""_ba << "damaged";
        QTest::newRow("broken JSON") << "\"origins\":"_ba << "\"origins\""_ba << "JSON";
        // Far from the start, where they would pass for a binary file.
        QTest::newRow("zeros in a name") << "\"origins\""_ba << QByteArray(10000, ' ') + "\"orig\0\0\0\""_ba << "JSON";
    }

    void refusesASnapshotThatIsNotWhole()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, cause);
        const Folder folder;
        QByteArray snapshot = run({"inventory", folder.write("a.yaml", oldCronJob()), "--format", "json"}).out.toUtf8();
        const auto audit = check({folder.write("snapshot.json", snapshot.replace(before, after))});
        QVERIFY2(textOf(audit->warnings.value(0)).contains(cause), qPrintable(textOf(audit->warnings.value(0))));
        QVERIFY(auditSummary(*audit).startsWith("Nothing was checked"));
    }

    void groupsFindings_data()
    {
        QTest::addColumn<FindingGrouping>("grouping");
        QTest::addColumn<QString>("expected");
        QTest::newRow("by change") << FindingGrouping::Change << "batch/v1beta1 CronJob 2|kubectl version --short 1";
        QTest::newRow("by chart") << FindingGrouping::Chart << "db 1|web 1|In no chart 1";
        QTest::newRow("by file") << FindingGrouping::File
                                 << "/db/templates/job.yaml 1|/web/templates/job.yaml 1|/x.sh 1";
        QTest::newRow("by hop") << FindingGrouping::Hop << "v1.24.0 → v1.25.0 2|v1.27.0 → v1.28.0 1";
    }

    void groupsFindings()
    {
        QFETCH(FindingGrouping, grouping);
        QFETCH(QString, expected);
        const Folder folder;
        for (const QString &chart : {u"db"_s, u"web"_s}) {
            folder.write(chart + "/Chart.yaml", "version: 1");
            folder.write(chart + "/templates/job.yaml", oldCronJob());
        }
        folder.write("x.sh", "kubectl version --short");
        const Comparison comparison = kubernetesUpgrade("1.24 1.28");
        Plan plan = planOf(comparison, {}, auditFiles(comparison, {folder.path()}));
        plan.grouping = grouping;
        QStringList groups;
        for (const FindingGroup &group : findingGroups(plan, plan.findings(), plan.grouping))
            groups.append(QString(group.title).remove(QFileInfo(folder.path()).fileName()) + u' '
                          + QString::number(group.items.size()));
        QCOMPARE(groups.join(u'|'), expected);
    }
};

QTEST_MAIN(UserFilesTest)
#include "test_userfiles.moc"
