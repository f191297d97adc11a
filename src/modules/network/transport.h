#pragma once

#include <QMap>
#include <QUrl>

#include <chrono>
#include <functional>

namespace relscope {

/// Sends one GET request. It follows no redirect, and judges nothing.
class Transport
{
public:
    struct Request {
        QUrl url;
        QMap<QByteArray, QByteArray> headers;
        std::chrono::seconds longestSilence{};
        qint64 largestBody = 0;
        /// Certificates in PEM, which are trusted beside the system's.
        QByteArrayList authorities;
        std::function<bool()> isCancelled;
    };

    enum class Fault : quint8 { None, TooLarge, Silence, Closed, Certificate, Proxy, Other };

    struct Reply {
        /// 0 when no answer came.
        int status = 0;
        /// By their names in lower case.
        QMap<QByteArray, QByteArray> headers;
        QByteArray body;
        /// A status that tells of an error is one too.
        Fault fault = Fault::None;
        QString faultText;
        QString proxyHost;
    };

    Transport() = default;
    virtual ~Transport() = default;
    Q_DISABLE_COPY_MOVE(Transport)

    /// Blocks.
    virtual Reply get(const Request &request) const = 0;
};

} // namespace relscope
