#pragma once

#include "support/fixtures.h"

#include <QNetworkRequest>
#include <QProcess>

namespace relscope::test {

/// A real etcd and kube-apiserver on the loopback address, from the folder that RELSCOPE_K8S_PROGRAMS names.
class RealServer
{
public:
    static bool isInstalled();

    explicit RealServer(const QStringList &flags = {});
    ~RealServer();
    Q_DISABLE_COPY_MOVE(RealServer)

    [[nodiscard]] bool waitUntilReady();
    /// Empty unless the server answers with 200.
    QByteArray get(const QString &path, const QByteArray &accept = "*/*") const;
    /// Creates all these objects at once.
    [[nodiscard]] bool post(const QString &path, const QByteArrayList &objects) const;
    /// Makes this process, and what it starts, use the folder's kubectl on this server alone. The contexts are "admin",
    /// which is the current one, "reader", "helm-reader" and "shopkeeper", who have no rights yet, and "expired".
    void becomeCurrent() const;
    /// Runs kubectl or helm as the administrator.
    static Outcome call(const QString &program, const QStringList &arguments, const QByteArray &input = {});
    QString address() const { return m_address; }
    QByteArray log() const { return contentsOf(m_folder.path(u"server.log"_s)).right(2000); }

private:
    QNetworkRequest requestFor(const QString &path) const;

    Folder m_folder;
    QString m_address;

    QProcess m_etcd;
    QProcess m_server;
};

} // namespace relscope::test

#define NEEDS_REAL_SERVER()                                                                                            \
    do {                                                                                                               \
        if (!relscope::test::RealServer::isInstalled()) {                                                              \
            QVERIFY2(qEnvironmentVariableIsEmpty("CI"), "CI must have the programs: set RELSCOPE_K8S_PROGRAMS");       \
            QSKIP("RELSCOPE_K8S_PROGRAMS does not name a folder with etcd, kube-apiserver, kubectl and helm");         \
        }                                                                                                              \
    } while (false)
