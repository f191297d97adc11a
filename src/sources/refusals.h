#pragma once

#include "base/message.h"
#include "modules/network/transport.h"
#include "sources/forge/services.h"

#include <chrono>

namespace relscope {

/// Why a server did not give what was asked.
struct Refusal {
    Message cause;
    /// How long until it may be asked again; nothing when that would not help.
    std::optional<std::chrono::milliseconds> wait;
};

/// `tries` counts the requests so far, this one included. `credentials` are what it carried.
Refusal refusalOf(const Transport::Reply &reply, const Credentials &credentials, int tries);

/// Why there was no answer at all.
Message connectionProblemOf(const Transport::Reply &reply);

} // namespace relscope
