#include "support/deployments.h"

#include <KTar>
#include <QBuffer>
#include <QJsonDocument>

namespace relscope::test {

QByteArray manifest(const QByteArray &version, const QByteArray &kind, const QByteArray &rest)
{
    return "apiVersion: " + version + "\nkind: " + kind + "\n" + rest;
}

QByteArray oldCronJob(const QByteArray &name)
{
    return manifest("batch/v1beta1", "CronJob", "metadata:\n  name: " + name + "\n");
}

QByteArray helmSecret(const QByteArray &name, int revision, const QByteArray &status, const QByteArray &manifests,
                      const QByteArray &password)
{
    const QJsonObject chart{{"name", "store"}, {"version", "1.2.3"}, {"appVersion", "4.5"}};
    const QJsonObject release{{"name", QString::fromUtf8(name)},
                              {"namespace", "shop"},
                              {"version", revision},
                              {"info", QJsonObject{{"status", QString::fromUtf8(status)}}},
                              {"chart", QJsonObject{{"metadata", chart}}},
                              {"config", QJsonObject{{"login", QString::fromUtf8(password)}}},
                              {"manifest", QString::fromUtf8(manifests)}};
    return manifest("v1", "Secret",
                    "type: helm.sh/release.v1\nmetadata:\n  name: sh.helm.release.v1." + name + ".v"
                        + QByteArray::number(revision) + "\n  namespace: shop\ndata:\n  release: "
                        + gzipped(QJsonDocument(release).toJson()).toBase64().toBase64() + "\n");
}

QByteArray packed(const QMap<QString, QByteArray> &files)
{
    QBuffer buffer;
    KTar archive(&buffer);
    archive.open(QIODevice::WriteOnly);
    for (const auto &[name, bytes] : files.asKeyValueRange())
        archive.writeFile(name, bytes);
    archive.close();
    return gzipped(buffer.data());
}

QByteArray nodeWith(const QByteArray &name, const QByteArray &kubelet)
{
    return manifest("v1", "Node",
                    "metadata:\n  name: " + name + "\nstatus:\n  nodeInfo:\n    kubeletVersion: \"" + kubelet
                        + "\"\n    operatingSystem: linux\n");
}

Comparison kubernetesUpgrade(const QString &range)
{
    static const CatalogPtr catalog = kubernetesCatalogOf(kubernetesLines());
    return compareVersions(catalog, range.section(u' ', 0, 0), range.section(u' ', 1));
}

QString namesAndLines(const Audit &audit)
{
    QList<Finding> findings = audit.findings;
    std::ranges::stable_sort(findings, {}, &Finding::line);
    QStringList found;
    for (const Finding &finding : std::as_const(findings))
        found.append(finding.what.subject.name + u':' + QString::number(finding.line)
                     + (finding.isCertain() ? "" : "?"));
    return found.join(u' ');
}

} // namespace relscope::test
