#include "sources/http.h"

#include "base/literals.h"
#include "base/logging.h"
#include "base/module.h"
#include "base/pattern.h"
#include "sources/files.h"
#include "sources/refusals.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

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

Attempt judgeReply(const QUrl &url, Transport::Reply reply, const HttpRequest &request, const Credentials &credentials,
                   int tries)
{
    using Fault = Transport::Fault;
    static const Pattern nextLink(uR"(<([^>]+)>;\s*rel=.next)"_s);
    const int status = reply.status;
    if (reply.fault == Fault::TooLarge)
        return {failureAt(url, Message(Code::AnswerTooLarge, maxFileSize / mebibyte))};
    if (reply.fault == Fault::Silence)
        return {failureAt(url, Message(Code::ServerSilent)), tries * 150ms};
    if (status == 0)
        return {failureAt(url, connectionProblemOf(reply)),
                reply.fault == Fault::Closed ? std::optional(tries * 150ms) : std::nullopt};
    if (status == 304 ? !request.etag.isEmpty() : request.tolerated.contains(status))
        return {HttpResponse{status}};
    if (status / 100 == 3 && reply.headers.contains("location"))
        return {HttpResponse(), {}, url.resolved(QUrl::fromEncoded(reply.headers.value("location")))};
    if (status != 200) {
        const Refusal refusal = refusalOf(reply, credentials, tries);
        return {failureAt(url, refusal.cause), refusal.wait};
    }
    if (reply.fault != Fault::None)
        return {failureAt(url, Message(Code::DownloadCutOff)), tries * 150ms};
    if (const QByteArray start = reply.body.left(1024).trimmed().toLower();
        start.startsWith("<!doctype html") || start.startsWith("<html"))
        return {failureAt(url, Message(Code::AnswerIsWebPage))};
    const QString next = nextLink.match(QString::fromLatin1(reply.headers.value("link"))).captured(1);
    return {HttpResponse{status, std::move(reply.body), QString::fromLatin1(reply.headers.value("etag")),
                         next.isEmpty() ? QUrl() : url.resolved(QUrl(next))}};
}

/// Those in SSL_CERT_FILE and SSL_CERT_DIR.
QByteArrayList authoritiesOfUser()
{
    QStringList files{qEnvironmentVariable("SSL_CERT_FILE")};
    for (const QString &folder :
         qEnvironmentVariable("SSL_CERT_DIR").split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
            files.append(file.filePath());
    }
    files.removeAll(QString());
    QByteArrayList authorities;
    for (const QString &file : std::as_const(files)) {
        if (const auto bytes = readFile(file))
            authorities.append(*bytes);
    }
    return authorities;
}

Attempt attempt(const QUrl &url, const HttpRequest &original, const Credentials &credentials, int tries,
                const Progress &progress)
{
    static const LoadedModule network = loadModule("network"_L1);
    if (!network.service)
        return {failureAt(url, Message(Code::NoConnection, network.problem))};
    const int seconds = qEnvironmentVariableIntValue("RELSCOPE_TIMEOUT");
    Transport::Request request{.url = url,
                               .headers = {{"User-Agent", "Relscope/" RELSCOPE_VERSION}},
                               .longestSilence = seconds > 0 ? std::chrono::seconds(seconds) : 20s,
                               .largestBody = maxFileSize,
                               .authorities = url.scheme() == "https"_L1 ? authoritiesOfUser() : QByteArrayList(),
                               .isCancelled = [&progress] { return progress.isCancelled(); }};
    if (!original.etag.isEmpty())
        request.headers.insert("If-None-Match", original.etag.toLatin1());
    if (credentials.forge == ForgeKind::GitHub) {
        request.headers.insert("Accept", "application/vnd.github+json");
        request.headers.insert("X-GitHub-Api-Version", "2022-11-28");
    }
    if (!credentials.value.isEmpty())
        request.headers.insert(credentials.header, credentials.value);

    Transport::Reply reply = static_cast<const Transport *>(network.service)->get(request);
    qCDebug(logHttp) << "GET" << withoutSecrets(url) << reply.status << reply.body.size() << "bytes";
    return judgeReply(url, std::move(reply), original, credentials, tries);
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
