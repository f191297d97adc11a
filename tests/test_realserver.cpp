#include "parse/upstreamlists.h"
#include "support/realserver.h"

#include <QJsonDocument>

using namespace relscope;
using namespace relscope::test;

namespace {

const Line &serverLine()
{
    static const Line line{1, 34};
    return line;
}

const Facts &kubernetesFacts()
{
    static const QString name = u"kubernetes"_s;
    return profileNamed(name).facts();
}

/// "batch/v1 CronJob", sorted.
QStringList kindsServedBy(const RealServer &server)
{
    QStringList kinds;
    for (const QString &root : {u"/api"_s, u"/apis"_s}) {
        const QByteArray discovery =
            server.get(root, "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList");
        const FactList list = readUpstreamList(FactType::Api, {}, discovery, {}).value_or(FactList());
        for (const Fact &api : list.facts)
            kinds.append(api.name + u' ' + api.scope);
    }
    kinds.sort();
    return kinds;
}

QStringList kindsByFacts(bool withThoseOffByDefault)
{
    QStringList kinds;
    for (const Fact &fact : kubernetesFacts().all()) {
        const auto state = fact.stateIn(serverLine());
        if (fact.type == FactType::Api && state && state->exists()
            && (withThoseOffByDefault || !state->isOffByDefault()))
            kinds.append(fact.name + u' ' + fact.scope);
    }
    kinds.sort();
    return kinds;
}

} // namespace

class RealServerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        isolate();
        NEEDS_REAL_SERVER();
    }

    void hasTheApisAndGatesThatTheFactsSayByDefault()
    {
        RealServer server;
        QVERIFY2(server.waitUntilReady(), server.log());
        QCOMPARE(QJsonDocument::fromJson(server.get("/version"))["gitVersion"].toString().section(u'.', 0, 1),
                 "v" + serverLine().text());
        QCOMPARE(kindsServedBy(server), kindsByFacts(false));

        static const QRegularExpression gate(R"re(kubernetes_feature_enabled\{name="(\w+)",stage="(\w*)"\} (\d))re");
        QStringList reported;
        QStringList expected;
        for (const auto &match : gate.globalMatch(QString::fromUtf8(server.get("/metrics")))) {
            if (match.captured(1) == "AllAlpha" || match.captured(1) == "AllBeta")
                continue;
            reported.append(match.captured(1) + u' '
                            + (match.captured(2).isEmpty() ? u"ga"_s : match.captured(2).toLower()) + u' '
                            + match.captured(3));
            for (const Fact *fact : kubernetesFacts().named(match.captured(1))) {
                if (const auto state = fact->stateIn(serverLine());
                    state && fact->type == FactType::Gate && fact->scope.isEmpty())
                    expected.append(fact->name + u' '
                                    + (state->stage.isEmpty() ? standingId(state->standing) : state->stage)
                                    + (state->isOffByDefault() ? " 0" : " 1"));
            }
        }
        QCOMPARE_GT(reported.size(), 100);
        QCOMPARE(reported, expected);
    }

    void servesWhatTheFactsSayWithEverythingOn()
    {
        RealServer server({"--runtime-config=api/all=true", "--feature-gates=AllAlpha=true,AllBeta=true"});
        QVERIFY2(server.waitUntilReady(), server.log());
        QCOMPARE(kindsServedBy(server), kindsByFacts(true));
    }
};

QTEST_MAIN(RealServerTest)
#include "test_realserver.moc"
