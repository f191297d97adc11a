#include "sources/http.h"

#include "base/literals.h"
#include "base/logging.h"
#include "base/pattern.h"
#include "sources/connection.h"
#include "sources/files.h"
#include "sources/refusals.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace relscope {
namespace {

using namespace std::chrono_literals;

constexpr int mostRedirects = 6;
constexpr int mostTries = 3;

struct Attempt {
    Result<HttpResponse> result;
    /// How long to wait before another try; nothing when none would help.
    std::optional<std::chrono::milliseconds> wait;
    QUrl redirect;
};

Failure failureAt(const QUrl &url, const Message &cause)
{
    return Failure(Code::CauseAt, withoutSecrets(url), cause);
}

bool isOverLimit(const QNetworkReply &reply, const QByteArray &body)
{
    return body.size() > maxFileSize || reply.header(QNetworkRequest::ContentLengthHeader).toLongLong() > maxFileSize;
}

Attempt judgeReply(const QNetworkReply &reply, const HttpRequest &request, QByteArray body,
                   const Credentials &credentials, int tries)
{
    static const Pattern nextLink(uR"(<([^>]+)>;\s*rel=.next)"_s);
    const QUrl url = reply.request().url();
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const bool timedOut =
        reply.error() == QNetworkReply::OperationCanceledError || reply.error() == QNetworkReply::TimeoutError;
    if (isOverLimit(reply, body))
        return {failureAt(url, Message(Code::AnswerTooLarge, maxFileSize / mebibyte))};
    if (timedOut)
        return {failureAt(url, Message(Code::ServerSilent)), tries * 150ms};
    if (status == 0)
        return {failureAt(url, connectionProblemOf(reply)),
                reply.error() == QNetworkReply::RemoteHostClosedError ? std::optional(tries * 150ms) : std::nullopt};
    if (status == 304 ? !request.etag.isEmpty() : request.tolerated.contains(status))
        return {HttpResponse{status}};
    if (status / 100 == 3 && reply.hasRawHeader("location"))
        return {HttpResponse(), {}, url.resolved(QUrl::fromEncoded(reply.rawHeader("location")))};
    if (status != 200) {
        const Refusal refusal = refusalOf(reply, body, credentials, tries);
        return {failureAt(url, refusal.cause), refusal.wait};
    }
    if (reply.error() != QNetworkReply::NoError)
        return {failureAt(url, Message(Code::DownloadCutOff)), tries * 150ms};
    if (const QByteArray start = body.left(1024).trimmed().toLower();
        start.startsWith("<!doctype html") || start.startsWith("<html"))
        return {failureAt(url, Message(Code::AnswerIsWebPage))};
    const QString next = nextLink.match(QString::fromLatin1(reply.rawHeader("link"))).captured(1);
    return {HttpResponse{status, std::move(body), QString::fromLatin1(reply.rawHeader("etag")),
                         next.isEmpty() ? QUrl() : url.resolved(QUrl(next))}};
}

Attempt attempt(const QUrl &url, const HttpRequest &original, const Credentials &credentials, int tries,
                const Progress &progress)
{
    const int seconds = qEnvironmentVariableIntValue("RELSCOPE_TIMEOUT");
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(seconds > 0 ? std::chrono::seconds(seconds) : 20s);
    request.setRawHeader("User-Agent", "Relscope/" RELSCOPE_VERSION);
    if (!original.etag.isEmpty())
        request.setRawHeader("If-None-Match", original.etag.toLatin1());
    if (credentials.forge == ForgeKind::GitHub) {
        request.setRawHeader("Accept", "application/vnd.github+json");
        request.setRawHeader("X-GitHub-Api-Version", "2022-11-28");
    }
    if (!credentials.value.isEmpty())
        request.setRawHeader(credentials.header, credentials.value);
    if (url.scheme() == "https"_L1)
        request.setSslConfiguration(trustedAuthorities());
    // Notes pack better than Qt believes an honest file can. The limit on their size guards against a bomb.
    request.setDecompressedSafetyCheckThreshold(-1);

    QNetworkAccessManager network;
    if (const auto proxy = proxyFor(url))
        network.setProxy(*proxy);
    QNetworkReply *reply = network.get(request);
    QByteArray body;
    QEventLoop loop;
    QTimer poll;
    // The time-out is for silence. A server that drips without end meets this one.
    const QDeadlineTimer deadline(15min);
    const auto take = [&] {
        for (qsizetype before = -1; reply->isOpen() && body.size() > before && body.size() <= maxFileSize;) {
            before = body.size();
            body += reply->read(mebibyte);
        }
        if (isOverLimit(*reply, body) || progress.isCancelled() || deadline.hasExpired())
            reply->abort();
    };
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, take);
    QObject::connect(&poll, &QTimer::timeout, &loop, take);
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    poll.start(50ms);
    loop.exec();
    take();
    qCDebug(logHttp) << "GET" << withoutSecrets(url)
                     << reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() << body.size() << "bytes";
    return judgeReply(*reply, original, std::move(body), credentials, tries);
}

void waitUnlessCancelled(std::chrono::milliseconds time, const Progress &progress)
{
    for (const QDeadlineTimer end(time); !end.hasExpired() && !progress.isCancelled();)
        QThread::sleep(25ms);
}

} // namespace

Result<HttpResponse> httpGet(const HttpRequest &request, const Progress &progress)
{
    QUrl url = request.url;
    Credentials credentials = credentialsFor(url);
    for (int redirects = 0, tries = 1; !progress.isCancelled();) {
        if (url.scheme() != "https"_L1 && (url.scheme() != "http"_L1 || request.url.scheme() == "https"_L1))
            return failureAt(request.url, Message(Code::InsecureRedirect));
        Attempt outcome = attempt(url, request, credentials, tries, progress);
        if (!outcome.redirect.isEmpty()) {
            if (++redirects > mostRedirects)
                return failureAt(request.url, Message(Code::RedirectLoop));
            // GitLab names its own host with http when a project has moved.
            if (outcome.redirect.host() == url.host() && outcome.redirect.port() == url.port()
                && url.scheme() == "https"_L1)
                outcome.redirect.setScheme(url.scheme());
            url = outcome.redirect;
            if (credentialsFor(url).value != credentials.value || !credentialsFor(url).forge)
                credentials = {};
        } else if (outcome.wait && tries < mostTries) {
            ++tries;
            waitUnlessCancelled(*outcome.wait, progress);
        } else {
            return std::move(outcome.result);
        }
    }
    return Failure(Code::DownloadCancelled);
}

} // namespace relscope
