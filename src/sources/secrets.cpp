#include "sources/secrets.h"

#include "base/literals.h"
#include "base/text.h"

namespace relscope {
namespace {

/// Parameters that say which file is meant must stay, or the address would lead to another.
bool mayBeSecret(const QString &parameter)
{
    static const Pattern secretName =
        caseless(uR"(token|key|secret|sig|passw|pwd|auth|cred|jwt|code|session|ticket|\Ax-(?:amz|goog)-|\Apat\z)"_s);
    static const Pattern namesAFile = caseless(uR"(\A(?:ref|at|branch|tag|rev|id|path|file|[fhp]|hb)\z)"_s);
    static const Pattern opaque(uR"([\w+%-]{16,})"_s);
    const QString name = parameter.section(u'=', 0, 0);
    return !occursIn(name, namesAFile) && (occursIn(name, secretName) || occursIn(parameter, opaque));
}

} // namespace

QString storableAddress(const QString &location)
{
    static const Pattern parts =
        caseless(uR"((?s)\A(https?://|(?=git(?:hub|lab|ea):))(?:[^/?#]*@)?([^?#]*)(?:\?([^#]*))?)"_s);
    const auto match = parts.match(location);
    if (!match.hasMatch())
        return location;
    QStringList parameters = match.captured(3).split(u'&', Qt::SkipEmptyParts);
    parameters.removeIf(mayBeSecret);
    return match.captured(1) + match.captured(2) + (parameters.isEmpty() ? QString() : u'?' + parameters.join(u'&'));
}

} // namespace relscope
