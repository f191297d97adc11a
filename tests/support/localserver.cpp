#include "support/localserver.h"

#include "present/tr.h"

#include <QFile>
#include <QSslKey>
#include <QSslServer>
#include <QTcpServer>
#include <QTcpSocket>

namespace relscope::test {

LocalServer::LocalServer(QString tlsFolder)
    : m_tlsFolder(std::move(tlsFolder))
{
    start();
    m_port.wait(-1);
}

LocalServer::~LocalServer()
{
    quit();
    wait();
}

QString LocalServer::url(const QString &target) const
{
    return u"%1://127.0.0.1:%2"_s.arg(m_tlsFolder.isEmpty() ? "http" : "https").arg(m_port.load()) + target;
}

void LocalServer::serve(const QString &target, const QByteArray &body, int status, const QByteArray &headers)
{
    serveRaw(target,
             "HTTP/1.1 " + QByteArray::number(status) + " Answer\r\nContent-Length: " + QByteArray::number(body.size())
                 + "\r\n" + headers + "\r\n" + body);
}

void LocalServer::serveRaw(const QString &target, const QByteArray &answer)
{
    const QMutexLocker lock(&m_mutex);
    m_answers.insert(target, answer);
}

void LocalServer::serveOnce(const QString &target, const QByteArray &answer)
{
    const QMutexLocker lock(&m_mutex);
    m_firstAnswers.insert(target, answer);
}

QStringList LocalServer::takeRequests()
{
    const QMutexLocker lock(&m_mutex);
    return std::exchange(m_requests, {});
}

QByteArray LocalServer::answerTo(const QString &request)
{
    const QMutexLocker lock(&m_mutex);
    m_requests.append(request.toLower());
    const QString target = request.section(u' ', 1, 1);
    return m_firstAnswers.contains(target)
        ? m_firstAnswers.take(target)
        : m_answers.value(target, "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
}

void LocalServer::run()
{
    QTcpServer plain;
    QSslServer secure;
    if (QFile key(m_tlsFolder + "/key.pem"); !m_tlsFolder.isEmpty() && key.open(QIODevice::ReadOnly)) {
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        configuration.setPrivateKey(QSslKey(&key, QSsl::Rsa));
        configuration.setLocalCertificateChain(QSslCertificate::fromPath(m_tlsFolder + "/certificate.pem"));
        configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
        secure.setSslConfiguration(configuration);
    }
    QTcpServer &server = m_tlsFolder.isEmpty() ? plain : secure;
    connect(&server, &QTcpServer::pendingConnectionAvailable, &server, [this, &server] {
        while (QTcpSocket *socket = server.nextPendingConnection()) {
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                    return;
                if (const QByteArray answer = answerTo(QString::fromLatin1(socket->readAll())); !answer.isEmpty()) {
                    socket->write(answer);
                    socket->disconnectFromHost();
                }
            });
        }
    });
    server.listen(QHostAddress::LocalHost);
    m_port = server.serverPort();
    m_port.notify_all();
    exec();
}

} // namespace relscope::test
