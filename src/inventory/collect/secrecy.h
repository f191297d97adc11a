#pragma once

#include <QByteArrayView>
#include <QString>

namespace relscope {

// Nothing of a user's file is shown or stored but names, and values that cannot be a password.

/// Whether a key, a variable or a flag is named as if its value were a secret.
bool namesSecret(QByteArrayView name);

/// The value of one of Kubernetes' own flags, where it is a switch, a number, a duration, a path or a default.
/// Empty for any other.
QString showableValue(const QString &flag, QByteArrayView value);

/// Tells texts apart, on every machine alike. Spaces, quotes and whatever may be a password do not count.
class Digest
{
public:
    Digest &add(QByteArrayView text);
    /// For a text that is known to be no secret. It is faster.
    Digest &addExactly(QByteArrayView text);
    quint32 value() const { return m_value; }

private:
    /// FNV-1a. A hash that resists attack would cost more than the parsing.
    quint32 m_value = 2166136261U;
    bool m_followsSecretName = false;
};

QString digestText(quint32 digest);

} // namespace relscope
