#pragma once

#include "base/progress.h"

#include <QByteArray>
#include <QStringList>

#include <chrono>

namespace relscope {

/// Runs the user's own kubectl, without a shell, so that contexts, proxies and login plugins work as they do for them.
class Kubectl
{
public:
    enum class Outcome : quint8 {
        Done,
        Cancelled,
        NotInstalled,
        LoginRefused,
        LoginFailed,
        BadCertificate,
        Unreachable,
        Silent,
        Forbidden,
        NotServed,
        TooLarge,
        Failed,
    };
    struct Answer {
        Outcome outcome = Outcome::Failed;
        QByteArray output;
    };

    explicit Kubectl(QString context);

    /// How long a server may take for one request. RELSCOPE_TIMEOUT sets it.
    std::chrono::seconds patience() const { return m_patience; }
    /// The command as it would be typed.
    QString commandLine(const QStringList &arguments) const;
    /// What kubectl says on failure may quote a credential, so only its meaning is kept.
    Answer run(const QStringList &arguments, const Progress &progress) const;

private:
    QStringList allOf(const QStringList &arguments) const;

    QString m_context;
    std::chrono::seconds m_patience;
};

} // namespace relscope
