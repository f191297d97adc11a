#include "support/realserver.h"

#include <QFileInfo>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSignalSpy>
#include <QSslConfiguration>
#include <QTcpServer>

using namespace std::chrono_literals;

namespace relscope::test {
namespace {

QString programPath(const QString &name)
{
    return qEnvironmentVariable("RELSCOPE_K8S_PROGRAMS") + u'/' + name;
}

QStringList freePorts()
{
    std::array<QTcpServer, 3> listeners;
    QStringList ports;
    for (QTcpServer &listener : listeners) {
        listener.listen(QHostAddress::LocalHost);
        ports.append(QString::number(listener.serverPort()));
    }
    return ports;
}

} // namespace

bool RealServer::isInstalled()
{
    return qEnvironmentVariableIsSet("RELSCOPE_K8S_PROGRAMS")
        && std::ranges::all_of(QStringList{"etcd", "kube-apiserver", "kubectl", "helm"},
                               [](const QString &name) { return QFileInfo(programPath(name)).isExecutable(); });
}

RealServer::RealServer(const QStringList &flags)
{
    const QStringList ports = freePorts();
    const QString clients = "http://127.0.0.1:" + ports[0];
    const QString peers = "http://127.0.0.1:" + ports[1];
    const QString key = m_folder.path(u"account.key"_s);
    m_address = "https://127.0.0.1:" + ports[2];
    QProcess::execute(u"openssl"_s, {"ecparam", "-genkey", "-noout", "-name", "prime256v1", "-out", key});

    QProcessEnvironment environment;
    environment.insert(u"KUBECONFIG"_s, m_folder.write(u"kubeconfig"_s, {}));
    for (const auto &[process, log] : {std::pair(&m_etcd, u"etcd.log"_s), std::pair(&m_server, u"server.log"_s)}) {
        process->setProcessEnvironment(environment);
        process->setProcessChannelMode(QProcess::MergedChannels);
        process->setStandardOutputFile(m_folder.path(log));
    }
    m_etcd.start(programPath(u"etcd"_s),
                 {"--data-dir", m_folder.path(u"etcd"_s), "--listen-client-urls", clients, "--advertise-client-urls",
                  clients, "--listen-peer-urls", peers, "--initial-advertise-peer-urls", peers, "--initial-cluster",
                  "default=" + peers});
    m_server.start(programPath(u"kube-apiserver"_s),
                   QStringList{"--etcd-servers=" + clients, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
                               "--secure-port=" + ports[2], "--endpoint-reconciler-type=none",
                               "--cert-dir=" + m_folder.path(u"certs"_s), "--service-account-key-file=" + key,
                               "--service-account-signing-key-file=" + key,
                               "--service-account-issuer=https://127.0.0.1", "--authorization-mode=RBAC",
                               "--token-auth-file="
                                   + m_folder.write(u"tokens"_s,
                                                    "admin-token,admin,1,system:masters\nreader-token,reader,2\n"
                                                    "helm-reader-token,helm-reader,3\nshopkeeper-token,shopkeeper,4\n"),
                               "--service-cluster-ip-range=10.0.0.0/24", "--disable-admission-plugins=ServiceAccount"}
                       + flags);
}

RealServer::~RealServer()
{
    for (QProcess *process : {&m_server, &m_etcd}) {
        process->kill();
        process->waitForFinished();
    }
}

bool RealServer::waitUntilReady()
{
    const auto hasEnded = [this] { return m_server.state() == QProcess::NotRunning; };
    return QTest::qWaitFor([&] { return hasEnded() || get(u"/readyz"_s) == "ok"; }, QDeadlineTimer(120s))
        && !hasEnded();
}

void RealServer::becomeCurrent() const
{
    QString users = u"users:\n"_s;
    QString contexts = u"contexts:\n"_s;
    for (const char *name : {"admin", "reader", "helm-reader", "shopkeeper", "expired"}) {
        users += u"- {name: %1, user: {token: %1-token}}\n"_s.arg(name);
        contexts += u"- {name: %1, context: {cluster: local, user: %1, namespace: shop}}\n"_s.arg(name);
    }
    const QString head = u"apiVersion: v1\nkind: Config\ncurrent-context: admin\nclusters:\n"
                         u"- {name: local, cluster: {server: '%1', certificate-authority: '%2'}}\n"_s.arg(
                             m_address, m_folder.path(u"certs/apiserver.crt"_s));
    const QString path = m_folder.write(u"contexts"_s, (head + users + contexts).toUtf8());
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    qputenv("KUBECONFIG", path.toLocal8Bit());
    qputenv("KUBECACHEDIR", m_folder.path(u"cache"_s).toLocal8Bit());
    qputenv("PATH", qgetenv("RELSCOPE_K8S_PROGRAMS") + ':' + qgetenv("PATH"));
}

Outcome RealServer::call(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(programPath(program), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(int(std::chrono::milliseconds(10min).count()));
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QNetworkRequest RealServer::requestFor(const QString &path) const
{
    QSslConfiguration trust = QSslConfiguration::defaultConfiguration();
    trust.setCaCertificates(QSslCertificate::fromData(contentsOf(m_folder.path(u"certs/apiserver.crt"_s))));
    QNetworkRequest request{QUrl(m_address + path)};
    request.setSslConfiguration(trust);
    request.setRawHeader("Authorization", "Bearer admin-token");
    return request;
}

bool RealServer::post(const QString &path, const QByteArrayList &objects) const
{
    QNetworkRequest request = requestFor(path);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QList<QNetworkReply *> replies;
    for (const QByteArray &json : objects)
        replies.append(network.post(request, json));
    return QTest::qWaitFor([&] { return std::ranges::all_of(replies, &QNetworkReply::isFinished); },
                           QDeadlineTimer(60s))
        && std::ranges::all_of(replies,
                               [](const QNetworkReply *reply) { return reply->error() == QNetworkReply::NoError; });
}

QByteArray RealServer::get(const QString &path, const QByteArray &accept) const
{
    QNetworkRequest request = requestFor(path);
    request.setRawHeader("Accept", accept);
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkReply *reply = network.get(request);
    return QSignalSpy(reply, &QNetworkReply::finished).wait(30s) && reply->error() == QNetworkReply::NoError
        ? reply->readAll()
        : QByteArray();
}

} // namespace relscope::test
