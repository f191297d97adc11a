#pragma once

#include "support/fixtures.h"

namespace relscope::test {

QByteArray manifest(const QByteArray &version, const QByteArray &kind, const QByteArray &rest = {});
/// A CronJob that Kubernetes stops serving in 1.25.
QByteArray oldCronJob(const QByteArray &name = "billing");
/// A release in the namespace "shop" as Helm stores it, with `password` among its values.
QByteArray helmSecret(const QByteArray &name, int revision, const QByteArray &status, const QByteArray &manifests,
                      const QByteArray &password = "none");
/// A .tgz of these files.
QByteArray packed(const QMap<QString, QByteArray> &files);
/// A Node as a server hands it out.
QByteArray nodeWith(const QByteArray &name, const QByteArray &kubelet);

/// Between two of Kubernetes' lines, written as "1.24 1.25", with the shipped facts and no notes to speak of.
Comparison kubernetesUpgrade(const QString &range);
/// "batch/v1beta1:3 --runonce:7?", by line. A question mark follows a possible finding.
QString namesAndLines(const Audit &audit);

} // namespace relscope::test
