#include "sources/connection.h"

#include "base/pattern.h"
#include "sources/files.h"

#include <QDir>
#include <QHostAddress>
#include <QUrl>

namespace relscope {
namespace {

QString firstVariable(std::initializer_list<const char *> names)
{
    const auto *set = std::ranges::find_if_not(names, qEnvironmentVariableIsEmpty);
    return set == names.end() ? QString() : qEnvironmentVariable(*set).trimmed();
}

bool isExempt(const QString &host)
{
    static const Pattern separator(uR"([\s,]+)"_s);
    const QStringList exemptions =
        separator.split(firstVariable({"no_proxy", "NO_PROXY"}).toLower(), Qt::SkipEmptyParts);
    return std::ranges::any_of(exemptions, [&host](const QString &each) {
        const QString name = each.startsWith(u'.') ? each.sliced(1) : each;
        return name == "*"_L1 || host == name || host.endsWith(u'.' + name)
            || (name.contains(u'/') && QHostAddress(host).isInSubnet(QHostAddress::parseSubnet(name)));
    });
}

} // namespace

std::optional<QNetworkProxy> proxyFor(const QUrl &url)
{
    constexpr int usualPort = 1080;
    // curl ignores HTTP_PROXY in capitals, which a web server can set from a request.
    const QString address = url.scheme() == "https"_L1
        ? firstVariable({"https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"})
        : firstVariable({"http_proxy", "all_proxy", "ALL_PROXY"});
    if (isExempt(url.host()))
        return QNetworkProxy(QNetworkProxy::NoProxy);
    if (address.isEmpty())
        return std::nullopt;
    const QUrl proxy(address.contains("://"_L1) ? address : u"http://"_s + address);
    return QNetworkProxy(proxy.scheme().startsWith("socks"_L1) ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy,
                         proxy.host(), quint16(proxy.port(usualPort)), proxy.userName(), proxy.password());
}

QSslConfiguration trustedAuthorities()
{
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    QStringList files{qEnvironmentVariable("SSL_CERT_FILE")};
    for (const QString &folder :
         qEnvironmentVariable("SSL_CERT_DIR").split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
            files.append(file.filePath());
    }
    files.removeAll(QString());
    for (const QString &file : std::as_const(files)) {
        if (const auto bytes = readFile(file))
            configuration.addCaCertificates(QSslCertificate::fromData(*bytes));
    }
    return configuration;
}

} // namespace relscope
