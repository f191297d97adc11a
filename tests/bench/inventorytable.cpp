#include "bench/inventorytable.h"

#include "bench/samples.h"
#include "inventory/cluster/cluster.h"
#include "support/realserver.h"

#include <QJsonDocument>
#include <QThreadPool>

#include <QElapsedTimer>
#include <QJsonArray>
#include <sys/resource.h>
#include <unistd.h>

namespace relscope::test {
namespace {

constexpr qint64 hundredMegabytes = 100'000'000;
constexpr int rounds = 5;

/// One in fifty has a volume that the upgrade takes away.
QJsonDocument deploymentNumber(int number)
{
    const QString json = uR"({"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"app-%1",
"labels":{"app.kubernetes.io/name":"app-%1","app.kubernetes.io/managed-by":"Helm","example.org/team":"shop"},
"annotations":{"example.org/owner":"The team that runs the shop"}},
"spec":{"selector":{"matchLabels":{"app":"app-%1"}},"template":{"metadata":{"labels":{"app":"app-%1"}},"spec":{
"serviceAccountName":"shop","securityContext":{"runAsNonRoot":true,"fsGroup":2000},"volumes":[{"name":"data",%2}],
"containers":[{"name":"app","image":"registry.example.org/shop/app:1.%1",
"args":["--port=8080","--log-level=info","--feature-gates=FastCarts=true","--cache-dir=/var/cache/app-%1"],
"env":[{"name":"SHOP_REGION","value":"eu_west"},{"name":"POD_NAME","valueFrom":{"fieldRef":{"fieldPath":"metadata.name"}}}],
"ports":[{"containerPort":8080}],"readinessProbe":{"httpGet":{"path":"/ready","port":8080}},
"resources":{"requests":{"cpu":"100m","memory":"128Mi"}},"volumeMounts":[{"name":"data","mountPath":"/data"}]}]}}}})"_s;
    return QJsonDocument::fromJson(
        json.arg(QString::number(number),
                 number % 50 == 0 ? uR"("gitRepo":{"repository":"a"})"_s : uR"("emptyDir":{})"_s)
            .toUtf8());
}

QByteArray yamlOf(const QJsonValue &value, const QByteArray &indent)
{
    QByteArray yaml;
    const QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        yaml += '\n' + indent + member.key().toUtf8() + ':' + yamlOf(*member, indent + "  ");
    const QJsonArray items = value.toArray();
    for (const auto &item : items)
        yaml += '\n' + indent + "- " + yamlOf(item, indent + "  ").trimmed();
    if (value.isObject() || value.isArray())
        return yaml.isEmpty() ? " {}" : yaml;
    return ' ' + value.toVariant().toString().toUtf8();
}

/// One file in four is a template, which the scanner reads.
void writeFiles(const Folder &folder)
{
    constexpr int fileCount = 10'000;
    qint64 written = 0;
    for (int file = 0, number = 0; file < fileCount; ++file) {
        QByteArray text = file % 4 == 0 ? "{{- if .Values.enabled }}\n" : "";
        while (written + text.size() < hundredMegabytes / fileCount * (file + 1))
            text += "---" + yamlOf(deploymentNumber(number++).object(), {}) + '\n';
        written += text.size();
        folder.write(u"files/team%1/app%2.yaml"_s.arg(file / 100).arg(file),
                     file % 4 == 0 ? text + "{{- end }}\n" : text);
    }
}

/// With what a server adds to its metadata, and its status.
QJsonDocument asServed(int number)
{
    static const QJsonObject status =
        QJsonDocument::fromJson(R"({"availableReplicas":1,"observedGeneration":1,"readyReplicas":1,
"replicas":1,"updatedReplicas":1,"conditions":[{"lastTransitionTime":"2026-01-01T00:00:00Z","lastUpdateTime":"2026-01-01T00:00:00Z",
"message":"It has its replicas.","reason":"MinimumReplicasAvailable","status":"True","type":"Available"}]})")
            .object();
    QJsonObject object = deploymentNumber(number).object();
    QJsonObject metadata = object.value("metadata").toObject();
    metadata.insert("namespace", "shop");
    metadata.insert("creationTimestamp", "2026-01-01T00:00:00Z");
    metadata.insert("resourceVersion", QString::number(number));
    metadata.insert("uid", u"00000000-0000-4000-8000-%1"_s.arg(number, 12, 10, QChar(u'0')));
    object.insert("metadata", metadata);
    object.insert("status", status);
    return QJsonDocument(object);
}

void writeDump(const QString &path, QJsonDocument::JsonFormat format)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        qFatal("cannot write %s", qPrintable(path));
    file.write(R"({"apiVersion":"v1","items":[)");
    for (int number = 0; file.pos() < hundredMegabytes; ++number)
        file.write((number > 0 ? "," : "") + asServed(number).toJson(format));
    file.write(R"(],"kind":"List"})");
}

/// Relscope's commands with nothing reading their output, and four at once as it runs them.
double millisecondsOfKubectl()
{
    constexpr int atOnce = 4;
    const QStringList commands = clusterCommands({u"admin"_s});
    QThreadPool pool;
    pool.setMaxThreadCount(atOnce);
    QElapsedTimer clock;
    clock.start();
    for (const QString &command : commands)
        pool.start([command] { QProcess::execute(u"sh"_s, {u"-c"_s, command + " >/dev/null 2>&1"}); });
    pool.waitForDone();
    return double(clock.elapsed());
}

void timeCluster(Samples &samples, const QString &relscope, const QString &changelogs)
{
    constexpr int objectCount = 20'000;
    RealServer server;
    if (!server.waitUntilReady())
        qFatal("the server did not start: %s", server.log().constData());
    server.becomeCurrent();
    constexpr int batchSize = 100;
    for (int number = 0; number < objectCount;) {
        QByteArrayList batch;
        while (batch.size() < batchSize)
            batch.append(deploymentNumber(number++).toJson());
        if (!server.post(u"/apis/apps/v1/namespaces/default/deployments"_s, batch))
            qFatal("the server refused an object");
    }
    for (int round = 0; round < rounds; ++round) {
        samples.add("kubectl", millisecondsOfKubectl());
        samples.time("cluster", relscope, {"compare", changelogs, "1.32", "1.34", "--cluster", "--format", "json"});
    }
}

} // namespace

int printInventoryTable(const QString &relscope, const QString &changelogs)
{
    const Folder folder;
    writeFiles(folder);
    writeDump(folder.path("indented"), QJsonDocument::Indented);
    writeDump(folder.path("compact"), QJsonDocument::Compact);
    // Writing these out must not compete with the rounds.
    sync();
    Samples samples;
    for (int round = 0; round < rounds; ++round) {
        for (const char *name : {"files", "indented", "compact"})
            samples.time(name, relscope,
                         {"compare", changelogs, "1.32", "1.34", "--affecting", folder.path(name), "--format", "json"});
    }
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    samples.add("memory", double(children.ru_maxrss) / 1024);
    Samples::printHead();
    samples.printAbsolute("100 MB in 10,000 files, a quarter of them templates", "files", "ms", 3000);
    samples.printAbsolute("100 MB of JSON, indented", "indented", "ms", 3000);
    samples.printAbsolute("100 MB of JSON on one line", "compact", "ms", 3000);
    samples.printAbsolute("The highest peak of memory among these runs", "memory", "MB", 500);
    std::fflush(stdout);
    timeCluster(samples, relscope, changelogs);
    samples.printAbsolute("kubectl alone on a cluster of 20,000 Deployments, the baseline", "kubectl", "ms");
    samples.printRelative("`--cluster` on that cluster", "cluster", "kubectl", 1.3);
    return 0;
}

} // namespace relscope::test
