#include "modules/network/proxy.h"
#include "modules/network/transport.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

namespace relscope {
namespace {

using namespace std::chrono_literals;

QNetworkRequest networkRequestOf(const Transport::Request &wanted)
{
    QNetworkRequest request(wanted.url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(wanted.longestSilence);
    for (const auto &[name, value] : wanted.headers.asKeyValueRange())
        request.setRawHeader(name, value);
    if (wanted.url.scheme() == u"https") {
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        for (const QByteArray &certificates : wanted.authorities)
            configuration.addCaCertificates(QSslCertificate::fromData(certificates));
        request.setSslConfiguration(configuration);
    }
    // Notes pack better than Qt believes an honest file can. The limit on their size guards against a bomb.
    request.setDecompressedSafetyCheckThreshold(-1);
    return request;
}

Transport::Fault faultOf(QNetworkReply::NetworkError error)
{
    using enum Transport::Fault;
    if (error == QNetworkReply::NoError)
        return None;
    if (error == QNetworkReply::OperationCanceledError || error == QNetworkReply::TimeoutError)
        return Silence;
    if (error >= QNetworkReply::ProxyConnectionRefusedError && error <= QNetworkReply::UnknownProxyError)
        return Proxy;
    if (error == QNetworkReply::SslHandshakeFailedError)
        return Certificate;
    return error == QNetworkReply::RemoteHostClosedError ? Closed : Other;
}

class QtTransport : public Transport
{
public:
    Reply get(const Request &request) const override
    {
        constexpr qint64 piece = qint64(1024) * 1024;
        QNetworkAccessManager network;
        if (const auto proxy = proxyFor(request.url))
            network.setProxy(*proxy);
        QNetworkReply *reply = network.get(networkRequestOf(request));
        QByteArray body;
        const auto isTooLarge = [&] {
            return std::max(qint64(body.size()), reply->header(QNetworkRequest::ContentLengthHeader).toLongLong())
                > request.largestBody;
        };
        QEventLoop loop;
        QTimer poll;
        // The time-out is for silence. A server that drips without end meets this one.
        const QDeadlineTimer deadline(15min);
        const auto take = [&] {
            for (qsizetype before = -1;
                 reply->isOpen() && body.size() > before && body.size() <= request.largestBody;) {
                before = body.size();
                body += reply->read(piece);
            }
            if (isTooLarge() || request.isCancelled() || deadline.hasExpired())
                reply->abort();
        };
        QObject::connect(reply, &QNetworkReply::readyRead, &loop, take);
        QObject::connect(&poll, &QTimer::timeout, &loop, take);
        QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        poll.start(50ms);
        loop.exec();
        take();

        Reply answer{.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                     .fault = isTooLarge() ? Fault::TooLarge : faultOf(reply->error()),
                     .faultText = reply->errorString(),
                     .proxyHost = network.proxy().hostName()};
        answer.body = std::move(body);
        for (const auto &[name, value] : reply->rawHeaderPairs())
            answer.headers.insert(name.toLower(), value);
        return answer;
    }
};

} // namespace
} // namespace relscope

extern "C" Q_DECL_EXPORT const void *relscopeModule()
{
    static const relscope::QtTransport transport;
    return static_cast<const relscope::Transport *>(&transport);
}
