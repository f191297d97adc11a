#include "project/programs.h"

#include "base/literals.h"
#include "base/text.h"

namespace relscope {

QString programIn(QStringView text)
{
    static const QRegularExpression programs =
        caseless(uR"((?<![\w/.-])(kube(?:-(?:apiserver|controller-manager|scheduler|proxy|dns)|let|ctl|adm|fed))"
                 uR"(|cloud-controller-manager|client-go|coredns|etcd)(?![\w/-]))"_s);
    if (!mentions(text, "kube"_L1) && !mentions(text, "etcd"_L1) && !mentions(text, "coredns"_L1)
        && !mentions(text, "client-go"_L1) && !mentions(text, "cloud-c"_L1))
        return {};
    return programs.matchView(text).captured(1).toLower();
}

QString programCalled(QStringView label)
{
    static const QHash<QString, QString> programs = [] {
        QHash<QString, QString> map{{u"kcm"_s, u"kube-controller-manager"_s},
                                    {u"cloudcontrollermanager"_s, u"cloud-controller-manager"_s},
                                    {u"kubeproxy"_s, u"kube-proxy"_s}};
        for (const QString &name : {u"apiserver"_s, u"controller-manager"_s, u"scheduler"_s}) {
            for (const QString &prefix : {QString(), u"kube"_s})
                map.insert(prefix + QString(name).remove(u'-'), u"kube-"_s + name);
        }
        for (const QString &name : {u"kubelet"_s, u"kubectl"_s, u"kubeadm"_s, u"etcd"_s, u"coredns"_s})
            map.insert(name, name);
        return map;
    }();
    return programs.value(toLabel(label).remove(u'-'));
}

} // namespace relscope
