#pragma once

#include <QHash>
#include <QMutex>
#include <QThread>

namespace relscope::test {

/// An HTTP server on the loopback address. It has its own thread, because the code under test blocks.
class LocalServer : public QThread
{
    Q_OBJECT

public:
    /// With a folder that has "key.pem" and "certificate.pem", it speaks TLS.
    explicit LocalServer(QString tlsFolder = {});
    ~LocalServer() override;

    QString url(const QString &target = {}) const;
    /// `headers` are whole lines. A target that is not served answers 404.
    void serve(const QString &target, const QByteArray &body, int status = 200, const QByteArray &headers = {});
    /// Sends exactly these bytes. With none, the connection stays silent.
    void serveRaw(const QString &target, const QByteArray &answer);
    /// Sends these bytes to the next request, before whatever else is served there.
    void serveOnce(const QString &target, const QByteArray &answer);
    /// The heads of the requests since the last call, in lower case.
    QStringList takeRequests();

protected:
    void run() override;

private:
    QByteArray answerTo(const QString &request);

    QMutex m_mutex;
    QHash<QString, QByteArray> m_answers;
    QHash<QString, QByteArray> m_firstAnswers;
    QString m_tlsFolder;
    QStringList m_requests;
    std::atomic<int> m_port = -1;
};

} // namespace relscope::test
