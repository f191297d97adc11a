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
    return qEnvironmentVariableIsSet("RELSCOPE_K8S_PROGRAMS") && QFileInfo(programPath(u"etcd"_s)).isExecutable()
        && QFileInfo(programPath(u"kube-apiserver"_s)).isExecutable();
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
    m_server.start(
        programPath(u"kube-apiserver"_s),
        QStringList{"--etcd-servers=" + clients, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
                    "--secure-port=" + ports[2], "--endpoint-reconciler-type=none",
                    "--cert-dir=" + m_folder.path(u"certs"_s), "--service-account-key-file=" + key,
                    "--service-account-signing-key-file=" + key, "--service-account-issuer=https://127.0.0.1",
                    "--authorization-mode=RBAC",
                    "--token-auth-file=" + m_folder.write(u"tokens"_s, "test-token,admin,1,system:masters\n"),
                    "--service-cluster-ip-range=10.0.0.0/24"}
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

QByteArray RealServer::get(const QString &path, const QByteArray &accept) const
{
    QSslConfiguration trust = QSslConfiguration::defaultConfiguration();
    trust.setCaCertificates(QSslCertificate::fromData(contentsOf(m_folder.path(u"certs/apiserver.crt"_s))));
    QNetworkRequest request{QUrl(m_address + path)};
    request.setSslConfiguration(trust);
    request.setRawHeader("Authorization", "Bearer test-token");
    request.setRawHeader("Accept", accept);
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkReply *reply = network.get(request);
    return QSignalSpy(reply, &QNetworkReply::finished).wait(30s) && reply->error() == QNetworkReply::NoError
        ? reply->readAll()
        : QByteArray();
}

} // namespace relscope::test
