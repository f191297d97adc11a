#include "compare/impact.h"
#include "present/impactphrases.h"
#include "query/notelist.h"
#include "support/fixtures.h"

#include <QJsonArray>

using namespace relscope;
using namespace relscope::test;

class ImpactTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void aFlagBelongsToTheCommandThatItIsQuotedWith()
    {
        const Subject flag = catalogOf("## 1.0.0\n- Removed `kitctl defrag --data-dir`.\n")->subjects(0).value(0);
        QCOMPARE(QStringList{flag.program} + flag.commands, QStringList({"kitctl", "defrag"}));
    }

    void aFlagBelongsToTheCommandOfItsOwnSentence()
    {
        const auto catalog =
            kubernetesCatalogOf("# v1.0.0\n- Removed `--dir` from kubeadm init. It stays in kubeadm reset.");
        QCOMPARE(catalog->subjects(0).value(0).commands, QStringList{"init"});
    }

    void theFactsGiveABareVersionItsGroup()
    {
        const auto catalog =
            kubernetesCatalogOf("# v1.0.0\n- Removed the v1beta1 API of CronJob.\n- kubeadm: removed the v1beta2 API.");
        QCOMPARE(catalog->subjects(0).value(0).name, "batch/v1beta1");
        QCOMPARE(catalog->subjects(1).value(0).name, "kubeadm.k8s.io/v1beta2");
        QVERIFY(catalog->subjects(1).value(0).inexact);
    }

    void readsSubjects_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("removal with a successor")
            << "Removed the deprecated `--old` flag. Use `--new` instead." << "--old removed --new, --new mentioned";
        QTest::newRow("a future removal") << "The `--old` flag will be removed in v3." << "--old deprecated";
        QTest::newRow("a verb heads a list") << "Deprecated the following flags, which are ignored: --a, --b and --c."
                                             << "--a deprecated, --b deprecated, --c deprecated";
        QTest::newRow("a line heads a list")
            << "Added these metrics:\n  - `shop_orders_total`: orders\n  - `shop_carts`: carts"
            << "shop_orders_total added, shop_carts added";
        QTest::newRow("a colon heads a list")
            << "Feature gates that graduated long ago have been removed: FastCarts, SlowCarts."
            << "FastCarts removed, SlowCarts removed";
        QTest::newRow("two renames")
            << "shop_a_total was renamed to shop_b_total and shop_c_total was renamed to shop_d_total."
            << "shop_a_total renamed shop_b_total, shop_b_total added, shop_c_total renamed shop_d_total, shop_d_total "
               "added";
        QTest::newRow("a label is not the metric")
            << "Removed the `queue_name` label from the `shop_orders_total` metric." << "shop_orders_total mentioned";
        QTest::newRow("a value is not the flag") << "Removed support for `--mode=legacy`." << "--mode mentioned";
        QTest::newRow("editing a file removes no flag")
            << "Remove the `--socket` flag from the /etc/agent.env file." << "--socket mentioned";
        QTest::newRow("promotion") << "Promoted the `FastCarts` feature gate to beta." << "FastCarts promoted beta";
        QTest::newRow("promotion beats the gate's future")
            << "The FastCarts feature gate is locked and will be removed in v3." << "FastCarts promoted ga";
        QTest::newRow("a guard") << "When the `FastCarts` feature gate is enabled, carts were added twice."
                                 << "FastCarts mentioned";
        QTest::newRow("API")
            << "The `shop.example.io/v1beta1` API is no longer served. Migrate to `shop.example.io/v1`."
            << "shop.example.io/v1beta1 removed shop.example.io/v1, shop.example.io/v1 mentioned";
        QTest::newRow("no dashes") << "Removed flags `old-qps` and `old-burst`."
                                   << "--old-qps removed, --old-burst removed";
        QTest::newRow("can no longer be specified") << "The `FastCarts` feature gate that is GA since v1.2 is always "
                                                       "enabled, and can no longer be specified via `--feature-gates`."
                                                    << "FastCarts removed, --feature-gates mentioned";
        QTest::newRow("a list can no longer be specified")
            << "The feature gates `FastCarts` and `SlowCarts` are now unconditionally enabled and can no longer be "
               "specified in invocations."
            << "FastCarts removed, SlowCarts removed";
        QTest::newRow("can no longer be used together")
            << "`--old` can no longer be used with `--new`." << "--old mentioned, --new mentioned";
        QTest::newRow("locked") << "The `FastCarts` feature gate is now locked to `true`."
                                << "FastCarts promoted ga locked=true";
        QTest::newRow("only the lock shows a gate")
            << "`FastCarts` upgraded to GA and locked to true." << "FastCarts promoted locked=true";
        QTest::newRow("locked off") << "The `SlowCarts` feature gate is deprecated and now locked to false."
                                    << "SlowCarts deprecated locked=false";
        QTest::newRow("locked in the next sentence")
            << "Promoted the `FastCarts` feature gate to GA. It can no longer be disabled."
            << "FastCarts promoted ga locked=true";
        QTest::newRow("one of two is locked")
            << "The feature gates FastCarts and SlowCarts (locked to false) have been promoted to GA."
            << "FastCarts promoted ga, SlowCarts promoted ga locked=false";
        QTest::newRow("locked in the future")
            << "The `FastCarts` feature gate will be locked to true in v3." << "FastCarts mentioned";
        QTest::newRow("a version without its group")
            << "The v1beta1 API of ShopCart is no longer served." << "v1beta1 removed";
        QTest::newRow("a field of such a version") << "Removed the v1beta1 ShopCart field `size`." << "";
        QTest::newRow("such a version without a kind") << "Removed the v1alpha1 protocol." << "";
        QTest::newRow("a way to mend something")
            << "You could not mend this by just removing the `--address` flag." << "--address mentioned";
        QTest::newRow("an instruction") << "Either remove old carts, or disable the alpha FastCarts feature first."
                                        << "FastCarts mentioned";
        QTest::newRow("something of a list goes")
            << "Removed the limits for the following metrics:\n  - `shop_orders_total`"
            << "shop_orders_total mentioned";
        QTest::newRow("a Go package is no API") << "Updated go.example.io/store/client/v3 and openapi/v3." << "";
    }

    void readsSubjects()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const auto catalog = catalogOf("# v1.0.0\n- " + text);
        QStringList found;
        for (const Subject &subject : catalog->subjects(0)) {
            if (subject.type != SubjectType::Identifier)
                found.append(QStringList{subject.name, subjectChangeId(subject.change), stageId(subject.stage),
                                         subject.replacement,
                                         !subject.lockedTo       ? ""
                                             : *subject.lockedTo ? "locked=true"
                                                                 : "locked=false"}
                                 .join(u' ')
                                 .simplified());
        }
        QCOMPARE(found.join(", "), expected);
    }

    void learnsNamesFromOtherNotes()
    {
        const QString note = "# v1.1.0\n- If FastCarts is enabled, orders go first.\n";
        QVERIFY(catalogOf(note)->subjects(0).isEmpty());
        QCOMPARE(catalogOf(note + "# v1.0.0\n- Added the FastCarts feature gate.")->subjects(0).value(0).type,
                 SubjectType::FeatureGate);
    }

    void netsEachSubjectAndShowsAnUndoneRemoval()
    {
        const auto catalog = catalogOf(heading("v1.2.1") + item("Restored the `--back` flag.", 4) + heading("v1.2.0")
                                       + item("Removed the `--old` and `--back` flags.", 3) + heading("v1.1.0")
                                       + item("Deprecated `--old`. Use `--new`.", 2) + heading("v1.0.0"));
        const QList<Impact> impacts = impactOf(compareVersions(catalog, "v1.0.0", "v1.2.1"));
        QCOMPARE(impacts.size(), 3);
        QCOMPARE(impactLabel(catalog->changelog(), impacts[0]), "Removed in v1.2.0, back in v1.2.1");
        QCOMPARE(impactLabel(catalog->changelog(), impacts[1]), "Removed");
        QCOMPARE(impacts[1].subject.replacement, "--new");
        QCOMPARE(impacts[1].notes.size(), 2);
    }

    void queriesSubjects_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QList<int>>("pulls");
        QTest::newRow("gate") << "gate:compactevents" << QList{1725, 1947, 2128};
        QTest::newRow("flag without dashes") << "flag:shell-runner -is:prerelease" << QList{1710, 1904, 2102};
        QTest::newRow("names match whole") << "flag:--shell" << QList<int>();
        QTest::newRow("metric") << "metric:lantern_queue_depth" << QList{1718, 2118};
        QTest::newRow("API") << "api:jobs.lantern.dev/v1beta1" << QList{1911, 2109};
    }

    void queriesSubjects()
    {
        QFETCH(QString, query);
        QFETCH(QList<int>, pulls);
        QCOMPARE(pullsOf(*sample(), filterNotes(*sample(), allNotes(sample()->changelog()), Query(query))), pulls);
    }

    void tracesALifeAndSuggestsNearNames()
    {
        QStringList steps;
        for (const auto &event :
             run({"trace", "sample", "fairsharequeues", "--format", "json"}).json().value("events").toArray()) {
            const QJsonObject step = event.toObject();
            steps.append(step["release"].toString() + u' ' + step["change"].toString() + u' '
                         + step["stage"].toString());
        }
        QCOMPARE(steps, (QStringList{"v2.0.0 added alpha", "v2.1.0 promoted beta", "v2.2.0 promoted ga"}));
        const Outcome unknown = run({"trace", "sample", "FairShareQueue"});
        QCOMPARE(unknown.exitCode, 2);
        QVERIFY(unknown.err.contains("Near names: FairShareQueues"));
        const Outcome byText = run({"trace", "sample", "lantern-agent", "--format", "json"});
        QVERIFY(byText.exitCode == 0 && byText.json().value("by_text").toBool()
                && !byText.json().value("events").toArray().isEmpty());
        QVERIFY(byText.err.contains("These are the notes that have this text."));
        QCOMPARE(run({"compare", "sample", "v2.1.3", "v2.2.2", "--fail-on", "breaking"}).exitCode, 3);
        QCOMPARE(run({"compare", "sample", "v2.2.0", "v2.2.2", "--fail-on", "breaking"}).exitCode, 0);
    }
};

QTEST_MAIN(ImpactTest)
#include "test_impact.moc"
