#pragma once

#include "base/progress.h"
#include "base/result.h"

#include <QUrl>

namespace relscope {

/// The base address of GitHub's API: the only origin that ever sees the token.
QUrl gitHubApiUrl();

/// For messages and the cache: a user name, a query or a fragment can hold a secret.
inline QString withoutSecrets(const QUrl &url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

struct HttpResponse {
    /// 200, 304, or one that the caller asked to handle itself.
    int status = 0;
    QByteArray body;
    QString etag;
    /// The next page, from the Link header.
    QUrl next;
};

struct HttpRequest {
    QUrl url;
    /// With one, an unchanged resource answers 304.
    QString etag;
    /// A status that is an answer here and no failure, such as 422 past the last page.
    int tolerated = 0;
};

/// Blocks, so it is for workers. Follows redirects, and tries three times after a server error, a time-out or a
/// broken connection. Every failure has its own message.
Result<HttpResponse> httpGet(const HttpRequest &request, const Progress &progress);

} // namespace relscope
