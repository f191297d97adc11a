#include "modules/network/proxy.h"

#include "base/literals.h"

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
    const QStringList exemptions = firstVariable({"no_proxy", "NO_PROXY"})
                                       .toLower()
                                       .replace(u',', u' ')
                                       .simplified()
                                       .split(u' ', Qt::SkipEmptyParts);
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

} // namespace relscope
