#pragma once

#include <QString>

namespace relscope {

/// The first well-known program that a text names, such as "kubelet"; empty when it names none.
QString programIn(QStringView text);

/// The program that a label stands for: "kube-apiserver" for "apiServer" or "API server". Empty for any other label.
QString programCalled(QStringView label);

} // namespace relscope
