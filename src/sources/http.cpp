#include "sources/http.h"

#include "base/literals.h"
#include "base/logging.h"
#include "sources/files.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QThread>
#include <QTimer>

namespace relscope {
namespace {

using namespace std::chrono_literals;

constexpr int mostRedirects = 6;
constexpr int mostTries = 3;

struct Attempt {
    Result<HttpResponse> result;
    bool worthRetrying = false;
    QUrl redirect;
};

QByteArray apiToken()
{
    return qEnvironmentVariableIsEmpty("GH_TOKEN") ? qgetenv("GITHUB_TOKEN").trimmed() : qgetenv("GH_TOKEN").trimmed();
}

bool isApiOrigin(const QUrl &url)
{
    const QUrl api = gitHubApiUrl();
    const int usualPort = api.scheme() == "https"_L1 ? 443 : 80;
    return url.scheme() == api.scheme() && url.host() == api.host() && url.port(usualPort) == api.port(usualPort);
}

Failure failureAt(const QUrl &url, const Message &cause)
{
    return Failure(Code::CauseAt, withoutSecrets(url), cause);
}

Message rateLimitCause(const QNetworkReply &reply)
{
    QDateTime end;
    if (reply.hasRawHeader("retry-after"))
        end = QDateTime::currentDateTime().addSecs(reply.rawHeader("retry-after").toInt());
    else if (reply.hasRawHeader("x-ratelimit-reset"))
        end = QDateTime::fromSecsSinceEpoch(reply.rawHeader("x-ratelimit-reset").toLongLong());
    const Message text = end.isValid() ? Message(Code::RateLimitUntil, end) : Message(Code::RateLimit);
    return apiToken().isEmpty() ? Message(Code::TwoSentences, text, Message(Code::SetToken)) : text;
}

Message refusalCause(const QNetworkReply &reply, int status, bool withToken)
{
    if (status == 429
        || (status == 403 && (reply.hasRawHeader("retry-after") || reply.rawHeader("x-ratelimit-remaining") == "0")))
        return rateLimitCause(reply);
    if (status == 401)
        return withToken ? Message(Code::TokenRefused) : Message(Code::SignInWanted);
    if (status == 404 && !withToken && isApiOrigin(reply.url()))
        return Message(Code::NotFoundOrPrivate);
    if (status == 404)
        return Message(Code::NotFound);
    return status >= 500 ? Message(Code::ServerProblem, status) : Message(Code::RequestRefused, status);
}

Attempt judgeReply(const QNetworkReply &reply, const HttpRequest &request, QByteArray body, bool withToken)
{
    static const QRegularExpression nextLink(uR"(<([^>]+)>;\s*rel=.next)"_s);
    const QUrl url = reply.request().url();
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const bool timedOut =
        reply.error() == QNetworkReply::OperationCanceledError || reply.error() == QNetworkReply::TimeoutError;
    if (body.size() > maxFileSize || reply.header(QNetworkRequest::ContentLengthHeader).toLongLong() > maxFileSize)
        return {failureAt(url, Message(Code::AnswerTooLarge, maxFileSize / mebibyte))};
    if (timedOut)
        return {failureAt(url, Message(Code::ServerSilent)), true};
    if (status == 0)
        return {failureAt(url, Message(Code::NoConnection, reply.errorString())),
                reply.error() == QNetworkReply::RemoteHostClosedError};
    if (status == 304 ? !request.etag.isEmpty() : status == request.tolerated)
        return {HttpResponse{status}};
    if (status / 100 == 3 && reply.hasRawHeader("location"))
        return {HttpResponse(), false, url.resolved(QUrl::fromEncoded(reply.rawHeader("location")))};
    if (status != 200)
        return {failureAt(url, refusalCause(reply, status, withToken)), status >= 500};
    if (reply.error() != QNetworkReply::NoError)
        return {failureAt(url, Message(Code::DownloadCutOff)), true};
    if (const QByteArray start = body.left(1024).trimmed().toLower();
        start.startsWith("<!doctype html") || start.startsWith("<html"))
        return {failureAt(url, Message(Code::AnswerIsWebPage))};
    const QString next = nextLink.match(QString::fromLatin1(reply.rawHeader("link"))).captured(1);
    return {HttpResponse{status, std::move(body), QString::fromLatin1(reply.rawHeader("etag")),
                         next.isEmpty() ? QUrl() : url.resolved(QUrl(next))}};
}

Attempt attempt(const QUrl &url, const HttpRequest &original, bool mayUseToken, const Progress &progress)
{
    const int seconds = qEnvironmentVariableIntValue("RELSCOPE_TIMEOUT");
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(seconds > 0 ? std::chrono::seconds(seconds) : 20s);
    request.setRawHeader("User-Agent", "Relscope/" RELSCOPE_VERSION);
    if (!original.etag.isEmpty())
        request.setRawHeader("If-None-Match", original.etag.toLatin1());
    if (isApiOrigin(url)) {
        request.setRawHeader("Accept", "application/vnd.github+json");
        request.setRawHeader("X-GitHub-Api-Version", "2022-11-28");
    }
    const bool withToken = mayUseToken && !apiToken().isEmpty();
    if (withToken)
        request.setRawHeader("Authorization", "Bearer " + apiToken());

    QNetworkAccessManager network;
    QNetworkReply *reply = network.get(request);
    QByteArray body;
    QEventLoop loop;
    QTimer poll;
    // The time-out is for silence. A server that drips without end meets this one.
    const QDeadlineTimer deadline(15min);
    const auto take = [&] {
        body += reply->isOpen() ? reply->readAll() : QByteArray();
        const bool tooLarge =
            body.size() > maxFileSize || reply->header(QNetworkRequest::ContentLengthHeader).toLongLong() > maxFileSize;
        if (tooLarge || progress.isCancelled() || deadline.hasExpired())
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
    return judgeReply(*reply, original, std::move(body), withToken);
}

} // namespace

QUrl gitHubApiUrl()
{
    const QString set = qEnvironmentVariable("GITHUB_API_URL");
    return QUrl(set.isEmpty() ? u"https://api.github.com"_s : set).adjusted(QUrl::StripTrailingSlash);
}

Result<HttpResponse> httpGet(const HttpRequest &request, const Progress &progress)
{
    QUrl url = request.url;
    bool mayUseToken = true;
    for (int redirects = 0, tries = 1; !progress.isCancelled();) {
        if (url.scheme() != "https"_L1 && (url.scheme() != "http"_L1 || request.url.scheme() == "https"_L1))
            return failureAt(request.url, Message(Code::InsecureRedirect));
        mayUseToken = mayUseToken && isApiOrigin(url);
        Attempt outcome = attempt(url, request, mayUseToken, progress);
        if (!outcome.redirect.isEmpty()) {
            if (++redirects > mostRedirects)
                return failureAt(request.url, Message(Code::RedirectLoop));
            url = outcome.redirect;
        } else if (outcome.worthRetrying && tries < mostTries) {
            QThread::sleep(tries++ * 150ms);
        } else {
            return std::move(outcome.result);
        }
    }
    return Failure(Code::DownloadCancelled);
}

} // namespace relscope
