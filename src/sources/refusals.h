#pragma once

#include "base/message.h"
#include "sources/forge/services.h"

#include <QNetworkReply>
#include <chrono>

namespace relscope {

/// Why a server did not give what was asked.
struct Refusal {
    Message cause;
    /// How long until it may be asked again; nothing when that would not help.
    std::optional<std::chrono::milliseconds> wait;
};

/// `tries` counts the requests so far, this one included. `credentials` are what it carried.
Refusal refusalOf(const QNetworkReply &reply, const QByteArray &body, const Credentials &credentials, int tries);

/// Why there was no answer at all.
Message connectionProblemOf(const QNetworkReply &reply);

} // namespace relscope
