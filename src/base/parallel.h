#pragma once

#include <QtGlobal>

#include <functional>
#include <vector>

namespace relscope {

/// Calls work(0) to work(count - 1) on all cores, the caller's among them, and returns when all are done.
/// Neighbouring positions go to a thread `batch` at a time.
void forEachInParallel(qsizetype count, qsizetype batch, const std::function<void(qsizetype)> &work);

void runInParallel(const std::vector<std::function<void()>> &tasks);

} // namespace relscope
