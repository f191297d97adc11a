#include "support/deployments.h"

using namespace relscope;
using namespace relscope::test;

class SkewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void saysBeforeWhichHopToUpgrade_data()
    {
        QTest::addColumn<QString>("range");
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char *name, const char *range, const char *program, const char *version,
                            const char *advice) { QTest::newRow(name) << range << program << version << advice; };
        row("three lines behind", "1.29 1.32", "kubelet", "v1.29.8-eks-a737599", "");
        row("four lines behind", "1.29 1.33", "kubelet", "v1.29.8+k3s1",
            "Upgrade kubelet 1.29 on 1 node to 1.30 or later before the hop v1.32.0 → v1.33.0.");
        row("only two below 1.25", "1.24 1.27", "kube-proxy", "v1.24.1",
            "Upgrade kube-proxy 1.24 to 1.25 or later before the hop v1.26.0 → v1.27.0.");
        row("three from 1.25 on", "1.25 1.28", "kube-proxy", "v1.25.1", "");
        row("more than once", "1.26 1.33", "kube-proxy", "v1.26.0",
            "Upgrade kube-proxy 1.26 to 1.27 or later before the hop v1.29.0 → v1.30.0. If you go to 1.29, upgrade "
            "again before: v1.33.0.");
        row("newer than the server", "1.29 1.31", "kubelet", "v1.31.0",
            "kubelet 1.31 on 1 node is newer than the API server at v1.30.0, which is not supported.");
        row("the scheduler moves with the server", "1.29 1.33", "kube-scheduler", "v1.29.0", "");
        row("unless it lags already", "1.29 1.33", "kube-scheduler", "v1.28.0",
            "Upgrade kube-scheduler 1.28 to 1.29 or later before the hop v1.29.0 → v1.30.0.");
        row("kubectl", "1.29 1.31", "kubectl", "v1.29.0",
            "Upgrade kubectl 1.29 to 1.30 or later before the hop v1.30.0 → v1.31.0.");
    }

    void saysBeforeWhichHopToUpgrade()
    {
        QFETCH(QString, range);
        QFETCH(QString, program);
        QFETCH(QString, version);
        QFETCH(QString, advice);
        const Comparison comparison = kubernetesUpgrade(range);
        QStringList given;
        const QList<SkewConflict> conflicts = skewConflicts(comparison, {.programs = {{program, version, "a"}}});
        for (const SkewConflict &conflict : conflicts)
            given.append(skewAdvice(comparison, conflict));
        QCOMPARE(given.join(u'\n'), advice);
    }

    void failsTheGate_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("supported") << nodeWith("a", "v1.30.1") << 0;
        QTest::newRow("one node is too old") << nodeWith("a", "v1.30.1") + "---\n" + nodeWith("b", "v1.29.1") << 3;
        QTest::newRow("no node was read") << oldCronJob() << 1;
        QTest::newRow("no node tells its version") << nodeWith("a", "") << 1;
    }

    void failsTheGate()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, exitCode);
        const Folder folder;
        QCOMPARE(run({"compare", folder.write("CHANGELOG.md", kubernetesLines().toUtf8()), "1.30", "1.33",
                      "--affecting", folder.write("nodes.yaml", text), "--fail-on", "incompatible"})
                     .exitCode,
                 exitCode);
    }

    void warnsWhenTheClusterIsElsewhere()
    {
        QCOMPARE(textsOf(skewWarnings(kubernetesUpgrade("1.30 1.31"), {.server = "v1.29.8-gke.1"})),
                 QStringList{"The cluster runs v1.29.8-gke.1, but this comparison starts from v1.30.0."});
    }
};

QTEST_MAIN(SkewTest)
#include "test_skew.moc"
