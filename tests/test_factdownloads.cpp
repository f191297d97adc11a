#include "parse/yamlvalue.h"
#include "sources/cache.h"
#include "support/fixtures.h"
#include "support/localserver.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace relscope;
using namespace relscope::test;

namespace {

const Profile &kubernetesProfile()
{
    return profileNamed("kubernetes");
}

int nextMinor()
{
    return int(kubernetesProfile().facts().lines().last().line.minorNumber) + 1;
}

/// What the newest shipped line has, in upstream's format, without one name.
QByteArray upstreamList(FactType type, const QString &without)
{
    QString yaml;
    QJsonArray groups;
    for (const Fact &fact : kubernetesProfile().facts().all()) {
        const FactState &state = fact.states.last();
        if (fact.type != type || !state.exists() || fact.unlisted || !fact.program().isEmpty() || fact.name == without)
            continue;
        const QJsonObject resource{{"responseKind", QJsonObject{{"kind", fact.scope}}}};
        groups.append(QJsonObject{
            {"metadata", QJsonObject{{"name", fact.name.section(u'/', 0, 0)}}},
            {"versions",
             QJsonArray{QJsonObject{{"version", fact.name.section(u'/', 1)}, {"resources", QJsonArray{resource}}}}}});
        yaml += "- name: " + fact.name + u'\n';
        if (type == FactType::Gate)
            yaml +=
                u"  versionedSpecs:\n  - {default: %1, lockToDefault: %2, preRelease: %3, version: \"1.0\"}\n"_s.arg(
                    state.defaultValue.value_or(QString()), state.locked ? "true" : "false",
                    state.stage.isEmpty() ? "Deprecated" : state.stage);
        else
            yaml += u"  stabilityLevel: %1\n  labels: [%2]\n%3"_s.arg(
                state.stage, state.labels.value_or(QString()),
                state.standing == Standing::Hidden ? "  deprecatedVersion: 1.0.0\n" : "");
    }
    return type == FactType::Api ? QJsonDocument(QJsonObject{{"items", groups}}).toJson() : yaml.toUtf8();
}

} // namespace

/// The lists of a line that is newer than the shipped facts.
class FactDownloadTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        isolate();
        QVERIFY(QDir(qEnvironmentVariable("XDG_CACHE_HOME")).removeRecursively());
        qputenv("GITHUB_API_URL", m_server.url().toUtf8());
        const QString name = u"CHANGELOG-1.%1.md"_s.arg(nextMinor());
        m_server.serve("/raw/notes", kubernetesLines({}, nextMinor()).toUtf8());
        m_server.serve(
            "/repos/kubernetes/kubernetes/contents/CHANGELOG",
            QJsonDocument(
                QJsonArray{QJsonObject{{"name", name}, {"type", "file"}, {"download_url", m_server.url("/raw/notes")}}})
                .toJson());
        publishList(FactType::Gate,
                    upstreamList(FactType::Gate, "MemoryQoS")
                        + "- name: FastCarts\n  versionedSpecs:\n"
                          "  - {default: true, lockToDefault: true, preRelease: GA, version: \"1.0\"}\n  - {default: "
                          "false, preRelease: Beta, version: \"2.0\"}\n");
        publishList(
            FactType::Metric,
            upstreamList(FactType::Metric, "apiserver_request_total")
                + u"- {name: total, subsystem: request, namespace: apiserver, stabilityLevel: ALPHA, deprecatedVersion: 1.%1.0}\n"_s
                      .arg(nextMinor())
                      .toUtf8());
        publishList(FactType::Api, upstreamList(FactType::Api, "autoscaling/v1"));
        m_mine = m_folder.write(
            "mine",
            "kube-apiserver --feature-gates=MemoryQoS=true,FastCarts=false\n---\nexpr: apiserver_request_total\n---\n"
            "apiVersion: autoscaling/v1\nkind: HorizontalPodAutoscaler\n---\napiVersion: v1\nkind: Pod\n");
        m_server.takeRequests();
    }

    void carriesTheFactsOnAndAsksOnlyOnce()
    {
        const QStringList all{"FastCarts fails", "MemoryQoS fails", "apiserver_request_total silent",
                              "autoscaling/v1 fails"};
        const Outcome outcome = compareWithNext("kubernetes");
        QCOMPARE(effectsIn(outcome), all);
        QVERIFY(outcome.err.contains(u"For 1.%1, only the gates, metrics and APIs are known"_s.arg(nextMinor())));
        QCOMPARE_LE(m_server.takeRequests().filter("?ref=").size(), 4);

        QCOMPARE(run({"fetch", "kubernetes", "--into", m_folder.path("copy")}).exitCode, 0);
        QCOMPARE(m_server.takeRequests().filter("?ref=").size(), 0);
        QCOMPARE(effectsIn(compareWithNext(m_folder.path("copy"))), all);
        QCOMPARE(run({"check", m_folder.path("copy")}).exitCode, 0);
    }

    void aBadListGivesAWarningAndLeavesTheRest_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("cause");
        const QByteArray whole = upstreamList(FactType::Gate, {});
        QTest::newRow("no YAML") << "- [a"_ba << "versioned_feature_list.yaml is damaged";
        QTest::newRow("half of it") << whole.left(whole.indexOf("- name", whole.size() / 2)) << "damaged or incomplete";
        QTest::newRow("a name that is none") << QByteArray(whole).replace("MemoryQoS", "\"a\\tb\"") << "damaged";
        QTest::newRow("missing") << QByteArray() << "has no test/compatibility_lifecycle";
    }

    void aBadListGivesAWarningAndLeavesTheRest()
    {
        QFETCH(QByteArray, list);
        QFETCH(QString, cause);
        list.isEmpty() ? m_server.serve(listingOf(FactType::Gate), {}, 404) : publishList(FactType::Gate, list);
        const Outcome outcome = compareWithNext("kubernetes");
        QCOMPARE(effectsIn(outcome), (QStringList{"apiserver_request_total silent", "autoscaling/v1 fails"}));
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        QVERIFY(outcome.err.contains("notes alone"));
    }

    void stopsAtTheRateLimitAndGoesOnLater()
    {
        m_server.serve(listingOf(FactType::Gate), {}, 403, "X-RateLimit-Remaining: 0\r\n");
        QCOMPARE(effectsIn(compareWithNext("kubernetes")), QStringList());
        QCOMPARE(m_server.takeRequests().filter("?ref=").size(), 1);
        publishList(FactType::Gate, upstreamList(FactType::Gate, "MemoryQoS"));
        run({"fetch", "kubernetes"});
        QCOMPARE(effectsIn(compareWithNext("kubernetes")).size(), 3);
    }

    void aDamagedCopyIsNotBelieved()
    {
        run({"fetch", "kubernetes"});
        const SourceCache cache("kubernetes");
        for (const CachedFile &file : cache.read().value_or(Snapshot()).files) {
            if (file.name.endsWith("-facts.txt"))
                QVERIFY(QFile::resize(cache.pathOf(file.blob), 500));
        }
        const Outcome outcome = compareWithNext("kubernetes");
        QCOMPARE(effectsIn(outcome), QStringList());
        QVERIFY(outcome.exitCode == 0 && outcome.err.contains("are damaged and are not used"));
    }

    void readsYamlWithinLimits()
    {
        QCOMPARE((*readYaml("a: [1, {b: c}]"))["a"][1]["b"], "c");
        QVERIFY(!readYaml("a: &x [1]\nb: *x"));
        QVERIFY(!readYaml(QByteArray(100, '[') + QByteArray(100, ']')));
    }

private:
    static QString listingOf(FactType type)
    {
        const QStringList paths = kubernetesProfile().remote.value_or(Profile::Remote()).lists.value(type);
        return u"/repos/kubernetes/kubernetes/contents/%1?ref=v1.%2.0"_s.arg(paths.last()).arg(nextMinor());
    }

    void publishList(FactType type, const QByteArray &list)
    {
        const QString raw = "/raw/" + factTypeId(type);
        m_server.serve(raw, list);
        m_server.serve(listingOf(type),
                       QJsonDocument(QJsonObject{{"download_url", m_server.url(raw)}, {"size", list.size()}}).toJson());
    }

    Outcome compareWithNext(const QString &source) const
    {
        return run(
            {"compare", source, u"1.%1"_s.arg(nextMinor() - 1), "latest", "--affecting", m_mine, "--format", "json"});
    }

    static QStringList effectsIn(const Outcome &outcome)
    {
        QStringList effects;
        const QJsonArray findings = outcome.json().value("findings").toArray();
        for (const auto &finding : findings)
            effects.append(finding.toObject().value("name").toString() + u' '
                           + finding.toObject().value("effect").toString());
        effects.sort();
        return effects;
    }

    LocalServer m_server;
    Folder m_folder;
    QString m_mine;
};

QTEST_MAIN(FactDownloadTest)
#include "test_factdownloads.moc"
