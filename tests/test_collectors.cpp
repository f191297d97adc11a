#include "support/deployments.h"

using namespace relscope;
using namespace relscope::test;

namespace {

void textRow(const char *title, const char *name, const char *range, const QByteArray &text, const char *expected)
{
    QTest::newRow(title) << name << range << text << expected;
}

QByteArray containerOf(const QByteArray &image, const QByteArray &rest)
{
    return manifest("v1", "Pod", "spec:\n  containers:\n  - name: main\n    image: " + image + "\n    " + rest);
}

void rowsOfObjects()
{
    textRow("a schema only describes", "crd.yaml", "1.30 1.31",
            manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition",
                     "spec:\n  versions:\n  - schema:\n      openAPIV3Schema:\n        volumes:\n        - rbd: {}\n"),
            "");
    textRow("prose", "a.yaml", "1.25 1.26", "description: Run kubelet --log-dir=/tmp\nsummary: etcd_object_counts", "");
    textRow("each document", "a.yaml", "1.24 1.25", oldCronJob() + "---\n" + oldCronJob("mail"),
            "batch/v1beta1:1 batch/v1beta1:6");
    textRow("a list", "a.yaml", "1.24 1.25",
            "kind: List\nitems:\n- {kind: CronJob, apiVersion: batch/v1beta1, metadata: {name: a}}", "batch/v1beta1:3");
    textRow("a kind in lower case", "a.yaml", "1.24 1.25", manifest("batch/v1beta1", "cronjob"), "batch/v1beta1:1");
    textRow("a reference", "a.yaml", "1.21 1.22",
            manifest("autoscaling/v1", "HorizontalPodAutoscaler",
                     "spec:\n  scaleTargetRef:\n    apiVersion: extensions/v1beta1\n    kind: Ingress"),
            "extensions/v1beta1:5");
    textRow(
        "an owner is only a record", "a.yaml", "1.24 1.25",
        manifest("batch/v1", "Job", "metadata:\n  ownerReferences:\n  - apiVersion: batch/v1beta1\n    kind: CronJob"),
        "");
    textRow("a Kustomize target", "kustomization.yaml", "1.24 1.25",
            "patches:\n- target:\n    group: batch\n    version: v1beta1\n    kind: CronJob", "batch/v1beta1:4");
    textRow("a manifest in a ConfigMap", "a.yaml", "1.24 1.25",
            manifest("v1", "ConfigMap", "data:\n  job.yaml: |\n    apiVersion: batch/v1beta1\n    kind: CronJob\n"),
            "batch/v1beta1:5");
    textRow("a configuration in a JSON string", "a.json", "1.25 1.26",
            "{\n\"data\": {\"config\": \"kind: KubeProxyConfiguration\\nmode: userspace\\n\"}}", "userspace:2");
    const QByteArray live = "metadata:\n  name: a\n  uid: b\n  resourceVersion: \"1\"\n";
    textRow("a server converts", "a.yaml", "1.24 1.25", manifest("batch/v1beta1", "CronJob", live), "batch/v1beta1:1?");
    textRow("a kind that goes altogether", "a.yaml", "1.24 1.25", manifest("policy/v1beta1", "PodSecurityPolicy", live),
            "policy/v1beta1:1");
    textRow("what was last applied", "a.yaml", "1.24 1.25",
            manifest("batch/v1", "CronJob",
                     live
                         + "  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: "
                           "'{\"apiVersion\":\"batch/v1beta1\"}'"),
            "batch/v1beta1:8");
    textRow("a webhook's only version", "a.yaml", "1.24 1.25",
            "rules:\n- apiGroups: [batch]\n  apiVersions: [v1beta1]\n  resources: [cronjobs]", "batch/v1beta1:3");
    textRow("one of a webhook's versions", "a.yaml", "1.24 1.25",
            "rules:\n- apiGroups: [batch]\n  apiVersions: [v1beta1, v1]\n  resources: [cronjobs]", "");
    textRow("a persistent volume", "a.yaml", "1.30 1.31",
            manifest("v1", "PersistentVolume", "spec:\n  rbd:\n    pool: a"), "rbd:4");
    textRow("a mounted socket", "a.yaml", "1.23 1.24", "volumes:\n- hostPath:\n    path: /var/run/dockershim.sock",
            "/var/run/dockershim.sock:3");
}

void rowsOfArguments()
{
    textRow("by the image", "a.yaml", "1.25 1.26", containerOf("x.io/kube-scheduler:v1", "args: [--log-dir=/a]"),
            "--log-dir:7");
    textRow("an add-on's flag", "a.yaml", "1.25 1.26", containerOf("x.io/dns:v1", "args: [--log-dir=/a]"), "");
    textRow("an add-on's gate", "a.yaml", "1.31 1.32",
            containerOf("x.io/dns:v1", "args: [--feature-gates=ServerSideApply=true]"), "");
    textRow("through a shell", "a.yaml", "1.25 1.26",
            containerOf("busybox", "command: [sh, -c, exec kube-proxy --log-dir=/a]"), "--log-dir:7");
    textRow("a build of one program", "a.yaml", "1.25 1.26",
            containerOf("x.io/my-kube-scheduler:1", "args: [--log-dir=/a]"), "--log-dir:7?");
    textRow("has no flags of another", "a.yaml", "1.34 1.35",
            containerOf("x.io/my-kube-scheduler:1", "args: [--pod-infra-container-image=a]"), "");
    textRow("kubeadm's map", "a.yaml", "1.25 1.26",
            "kind: ClusterConfiguration\nscheduler:\n  extraArgs:\n    log-dir: /a", "--log-dir:4");
    textRow("kubeadm's pairs", "a.yaml", "1.25 1.26",
            "nodeRegistration:\n  kubeletExtraArgs:\n  - name: log-dir\n    value: /a", "--log-dir:3");
    textRow("k3s's file", "config.yaml", "1.25 1.26", "kubelet-arg:\n- log-dir=/a", "--log-dir:2");
    textRow("k3s's flag", "a.sh", "1.25 1.26", "k3s server --kube-apiserver-arg log-dir=/a", "--log-dir:1");
    textRow("minikube", "a.sh", "1.25 1.26", "minikube start --extra-config=kubelet.log-dir=/a", "--log-dir:1");
    textRow("kOps", "a.yaml", "1.25 1.26",
            manifest("kops.k8s.io/v1alpha2", "Cluster", "spec:\n  kubelet:\n    logDir: /a"), "--log-dir:5");
    textRow("a unit's variable", "a.conf", "1.25 1.26",
            "[Service]\nEnvironment=\"KUBELET_EXTRA_ARGS=--v=2 --log-dir=/a\"", "--log-dir:2");
    textRow("through an unknown tool", "a.sh", "1.25 1.26", "gosu root /bin/kubelet --log-dir=/a", "--log-dir:1");
    textRow("any variable of a program", "10-kubeadm.conf", "1.25 1.26",
            "Environment=\"KUBELET_LOG_ARGS=--log-dir=/a\"", "--log-dir:1");
    textRow("a comment within a command", "a.service", "1.25 1.26",
            "ExecStart=/bin/kubelet \\\n# --v=2 \\\n  --log-dir=/a", "--log-dir:3");
    textRow("a recipe of Make", "Makefile", "1.27 1.28", "a:\n\t@kubectl version --short\n\t-kubectl version --short",
            "--short:2 --short:3");
    textRow("k3s's single flag", "config.yaml", "1.25 1.26", "kubelet-arg: log-dir=/a\nkube-proxy-arg+:\n- log-dir=/a",
            "--log-dir:1 --log-dir:3");
    textRow("a patch of the arguments", "a.yaml", "1.25 1.26",
            "- op: add\n  path: /machine/kubelet/extraArgs\n  value:\n    log-dir: /a", "--log-dir:4");
    textRow("a patch of one argument", "a.yaml", "1.25 1.26",
            "- op: add\n  path: /spec/scheduler/extraArgs/log-dir\n  value: /a", "--log-dir:2");
    textRow("underscores", "a.sh", "1.25 1.26", "kubelet --log_dir=/a", "--log-dir:1");
    textRow("a message", "a.sh", "1.25 1.26", "echo \"Never give kubelet --log-dir\"", "");
    textRow("a line that is taken out", "a.yml", "1.25 1.26",
            "lineinfile:\n  line: KUBELET_ARGS=--log-dir=/a\n  state: absent", "");
    textRow("a kind in one version", "a.sh", "1.24 1.25", "kubectl get cj.v1beta1.batch; kubectl get cj.v1.batch",
            "batch/v1beta1:1");
    textRow("after a double dash", "a.sh", "1.27 1.28", "kubectl exec a -- tool version --short", "");
    textRow("commands within commands", "a.sh", "1.27 1.28", "A=\"$(echo \"$(kubectl version --short)\")\"",
            "--short:1");
    textRow("a kind by its short name", "a.sh", "1.24 1.25", "kubectl delete psp restricted", "policy/v1beta1:1");
    textRow("Jsonnet's own program", "a.jsonnet", "1.25 1.26", "local c = {\n  args: ['/scaler', '--log-dir=/a'],\n};",
            "");
    textRow("Jsonnet's container", "a.jsonnet", "1.25 1.26",
            "local c = {\n  image: 'x.io/dns',\n  args: ['--log-dir=/a'],\n};", "");
    textRow("a gate in lower case", "a.sh", "1.23 1.32", "kube-apiserver --feature-gates=csiMigrationRBD=true",
            "csiMigrationRBD:1");
    textRow("a gate in Jinja", "a.yml", "1.24 1.25", "kube_feature_gates: \"{{ more + ['IPv6DualStack=true'] }}\"",
            "IPv6DualStack:1");
    textRow("a variable among gates", "a.sh", "1.24 1.25", "kube-apiserver --feature-gates={{ IPv6DualStack }}", "");
}

void rowsOfTemplates()
{
    const auto guarded = [](const QByteArray &condition) {
        return "{{- if " + condition
            + " }}\napiVersion: batch/v1\n{{- else }}\napiVersion: batch/v1beta1\n{{- end }}\nkind: CronJob\n";
    };
    textRow("a template", "a.yaml", "1.24 1.25", oldCronJob("{{ .Release.Name }}") + "{{- include \"labels\" . }}",
            "batch/v1beta1:1");
    textRow("a branch by the user's values", "a.yaml", "1.24 1.25", guarded(".Values.modern"), "batch/v1beta1:4");
    textRow("ruled out by an API", "a.yaml", "1.24 1.25", guarded(".Capabilities.APIVersions.Has \"batch/v1\""), "");
    textRow("only “helm template” takes it", "a.yaml", "1.24 1.25",
            guarded(".Capabilities.APIVersions.Has \"batch/v1/CronJob\""), "batch/v1beta1:4?");
    textRow("ruled out by the version", "a.yaml", "1.24 1.25",
            guarded("semverCompare \">=1.21-0\" .Capabilities.KubeVersion.Version"), "");
    textRow("the wrong version", "a.yaml", "1.24 1.25",
            guarded("semverCompare \">=1.27-0\" .Capabilities.KubeVersion.Version"), "batch/v1beta1:4");
    textRow("wrong only on the way", "a.yaml", "1.24 1.28",
            guarded("semverCompare \">=1.27-0\" .Capabilities.KubeVersion.Version"), "batch/v1beta1:4");
    textRow("it also needs a value", "a.yaml", "1.24 1.25",
            guarded("and .Values.modern (.Capabilities.APIVersions.Has \"batch/v1\")"), "batch/v1beta1:4");
    textRow("a condition that is not understood", "a.yaml", "1.24 1.25",
            guarded("regexMatch \"2.\" .Capabilities.KubeVersion.Minor"), "batch/v1beta1:4?");
    textRow("a version in a variable", "a.yaml", "1.24 1.25", guarded("semverCompare \">=1.21-0\" $v"),
            "batch/v1beta1:4?");
    textRow(
        "a choice within the line", "a.yaml", "1.24 1.25",
        manifest(
            "{{ ternary \"batch/v1\" \"batch/v1beta1\" (semverCompare \">=1.21\" .Capabilities.KubeVersion.Version) }}",
            "CronJob"),
        "batch/v1beta1:1?");
    textRow("a template's comment", "a.yaml", "1.25 1.26", "{{/*\nkubelet --log-dir=/a\n*/}}\n", "");
    textRow("Jinja's version", "a.j2", "1.25 1.26",
            "{% if kube_version is version('v1.26.0', '<') %}\nkubelet --log-dir=/a\n{% endif %}", "");
    textRow("Terraform's resource", "a.tf", "1.24 1.25", "\nresource \"kubernetes_pod_security_policy\" \"a\" {\n}",
            "policy/v1beta1:2");
    textRow("its successor", "a.tf", "1.24 1.25", "resource \"kubernetes_cron_job_v1\" \"a\" {\n}", "");
    textRow("Terraform's manifest", "a.tf", "1.24 1.25",
            "resource \"kubernetes_manifest\" \"a\" {\n  manifest = {\n    apiVersion = \"batch/v1beta1\"\n    kind = "
            "\"CronJob\"\n  }\n}",
            "batch/v1beta1:3");
    textRow("broken JSON", "a.json", "1.24 1.25", "{\"apiVersion\":\"batch/v1beta1\",\"kind\":\"CronJob\",\"spec\":{",
            "batch/v1beta1:1");
}

void rowsOfMetrics()
{
    textRow("a rule", "a.yaml", "1.22 1.23", "expr: |\n  max(\n    etcd_object_counts\n  )", "etcd_object_counts:3");
    textRow("a rule's own name", "a.yaml", "1.22 1.23", "expr: job:etcd_object_counts:sum", "");
    textRow("it is only dropped", "a.yaml", "1.22 1.23", "- action: drop\n  regex: etcd_object_counts", "");
    textRow("among those that are dropped", "a.jsonnet", "1.22 1.23",
            "{\n  regex: [\n    'etcd_object_counts',\n  ],\n  action: 'drop',\n}", "");
    textRow("a lost label is named", "a.yaml", "1.33 1.34",
            "expr: sum by (resource_prefix) (apiserver_cache_list_total)", "apiserver_cache_list_total:1");
    textRow("the labels are summed up", "a.yaml", "1.33 1.34",
            "expr: sum by (index) (rate(apiserver_cache_list_total[5m]))", "");
    textRow("another series is", "a.yaml", "1.33 1.34", "expr: sum(up) / apiserver_cache_list_total",
            "apiserver_cache_list_total:1?");
    textRow("all but some are kept", "a.yaml", "1.33 1.34", "expr: sum(apiserver_cache_list_total) without (index)",
            "apiserver_cache_list_total:1?");
    const QByteArray head = "# HELP etcd_object_counts Objects\netcd_object_counts 1\n";
    textRow("a server's metrics are no queries", "metrics", "1.22 1.23", head, "");
    textRow("an API that was asked for", "metrics", "1.24 1.25",
            head
                + "apiserver_requested_deprecated_apis{group=\"batch\",removed_release=\"1.25\",resource=\"cronjobs\","
                  "subresource=\"\",version=\"v1beta1\"} 1\n",
            "batch/v1beta1:3");
    const QByteArray gate = "kubernetes_build_info{git_version=\"v1.28.3\"} "
                            "1\nkubernetes_feature_enabled{name=\"SidecarContainers\",stage=\"ALPHA\"} ";
    textRow("a gate that was switched", "metrics", "1.28 1.29", gate + "1\n", "SidecarContainers:2?");
    textRow("a gate at its default", "metrics", "1.28 1.29", gate + "0\n", "");
}

} // namespace

/// A name counts by where it stands.
class CollectorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolate(); }

    void judgesANameByItsPlace_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("range");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        rowsOfObjects();
        rowsOfArguments();
        rowsOfTemplates();
        rowsOfMetrics();
    }

    void judgesANameByItsPlace()
    {
        QFETCH(QString, name);
        QFETCH(QString, range);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Folder folder;
        const Comparison comparison = kubernetesUpgrade(range);
        const QString path = folder.write(name, text);
        QCOMPARE(namesAndLines(*auditFiles(comparison, {path})), expected);

        const QString snapshot = folder.path("snapshot.json");
        QCOMPARE(run({"inventory", path, "-o", snapshot}).exitCode, 0);
        QCOMPARE(namesAndLines(*auditFiles(comparison, {snapshot})), expected);
        for (const QByteArray &form :
             {"\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n"), QByteArray(text).replace('\n', '\r')})
            QCOMPARE(namesAndLines(*auditFiles(comparison, {folder.write(name, form)})), expected);
    }

    void findsWhatOnlyANoteNames_data()
    {
        QTest::addColumn<QString>("note");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const QString field = "ACTION REQUIRED: Removed the `fastCartSize` setting.";
        QTest::newRow("a key") << field << "spec:\n  fastCartSize: 1"_ba << "fastCartSize:2?";
        QTest::newRow("a word of a sentence") << field << "why: We like the fastCartSize a lot"_ba << "";
        QTest::newRow("a field that is spelled like a gate")
            << "ACTION REQUIRED: `runAsGroup` was removed from the gates, as it is GA." << "spec:\n  runAsGroup: 1"_ba
            << "";
        const QString ofProgram = "kubeadm: ACTION REQUIRED: removed the `OnlyForCarts` setting.";
        QTest::newRow("one program's word in a pod") << ofProgram << manifest("v1", "Pod", "key: OnlyForCarts") << "";
        QTest::newRow("and in its configuration")
            << ofProgram << manifest("a.io/v1", "Settings", "key: OnlyForCarts") << "OnlyForCarts:3?";
    }

    void findsWhatOnlyANoteNames()
    {
        QFETCH(QString, note);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Folder folder;
        const auto catalog = kubernetesCatalogOf(kubernetesLines({{22, note}}, 22));
        QCOMPARE(namesAndLines(*auditFiles(compareVersions(catalog, "1.21", "1.22"), {folder.write("a.yaml", text)})),
                 expected);
    }
};

QTEST_MAIN(CollectorTest)
#include "test_collectors.moc"
