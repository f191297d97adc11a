#pragma once

#include <functional>

namespace relscope {

/// How long work tells its caller how far it is, and learns that it may stop. Called from any thread.
struct Progress {
    std::function<bool()> isCancelled = [] { return false; };
    std::function<void(int done, int total)> report = [](int, int) {};
};

} // namespace relscope
