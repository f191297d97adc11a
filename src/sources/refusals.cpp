#include "sources/refusals.h"

#include "base/text.h"

#include <QDateTime>
#include <QJsonDocument>

namespace relscope {
namespace {

using namespace std::chrono_literals;

std::chrono::milliseconds longestWait()
{
    bool isSet = false;
    const int seconds = qEnvironmentVariableIntValue("RELSCOPE_LONGEST_WAIT", &isSet);
    return isSet ? std::chrono::seconds(seconds) : 60s;
}

QString explanationIn(const QByteArray &body)
{
    constexpr int longest = 300;
    const QJsonDocument answer = QJsonDocument::fromJson(body);
    for (const auto key : {"message"_L1, "error_description"_L1, "error"_L1}) {
        if (const QString text = answer[key].toString(); !text.isEmpty())
            return shortened(text, longest);
    }
    return {};
}

/// The header holds seconds, or a date such as "Wed, 30 Dec 2026 07:28:00 GMT".
QDateTime timeToRetry(QByteArray header, const QDateTime &now)
{
    const QDateTime date =
        QDateTime::fromString(QString::fromLatin1(header.replace(" GMT", " +0000")), Qt::RFC2822Date);
    return date.isValid() ? std::max(date.toLocalTime(), now) : now.addSecs(header.toInt());
}

Refusal limitOf(const Transport::Reply &reply, const Credentials &credentials, bool isSecondary, int tries)
{
    const QDateTime now = QDateTime::currentDateTime();
    const bool isUsedUp = reply.headers.value("x-ratelimit-remaining") == "0";
    QDateTime end;
    if (reply.headers.contains("retry-after"))
        end = timeToRetry(reply.headers.value("retry-after"), now);
    else if (isUsedUp && reply.headers.contains("x-ratelimit-reset"))
        end = QDateTime::fromSecsSinceEpoch(reply.headers.value("x-ratelimit-reset").toLongLong());
    else if (isSecondary)
        end = now.addSecs(60);

    Refusal refusal{end.isValid() ? Message(Code::RateLimitUntil, end)
                                  : Message(credentials.forge ? Code::RateLimit : Code::HostBusy)};
    if (credentials.value.isEmpty() && !credentials.variable.isEmpty() && !isSecondary)
        refusal.cause = Message(Code::TwoSentences, refusal.cause, Message(Code::SetToken, credentials.variable));
    if (!end.isValid() && !credentials.forge)
        refusal.wait = std::min<std::chrono::milliseconds>(tries * tries * 2s, longestWait());
    else if (end.isValid() && !isUsedUp && end - now <= longestWait())
        refusal.wait = end - now;
    return refusal;
}

} // namespace

Refusal refusalOf(const Transport::Reply &reply, const Credentials &credentials, int tries)
{
    const int status = reply.status;
    const bool withToken = !credentials.value.isEmpty();
    const QString explanation = explanationIn(reply.body);
    const bool isSecondary = explanation.contains("secondary rate limit"_L1, Qt::CaseInsensitive);
    if (status == 429
        || (status == 403
            && (isSecondary || reply.headers.contains("retry-after")
                || reply.headers.value("x-ratelimit-remaining") == "0")))
        return limitOf(reply, credentials, isSecondary, tries);
    if (status == 401)
        return {withToken ? Message(Code::TokenRefused, credentials.variable) : Message(Code::SignInWanted)};
    if (status == 404)
        return {Message(Code::NotFound)};
    if (status >= 500)
        return {Message(Code::ServerProblem, status), tries * 150ms};
    return {explanation.isEmpty() ? Message(Code::RequestRefused, status)
                                  : Message(Code::RefusedBecause, status, explanation)};
}

Message connectionProblemOf(const Transport::Reply &reply)
{
    if (reply.fault == Transport::Fault::Certificate)
        return Message(Code::CertificateRefused, reply.faultText);
    if (reply.fault == Transport::Fault::Proxy)
        return Message(Code::ProxyFailed, reply.proxyHost, reply.faultText);
    return Message(Code::NoConnection, reply.faultText);
}

} // namespace relscope
