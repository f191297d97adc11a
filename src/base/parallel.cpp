#include "base/parallel.h"

#include <QThreadPool>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace relscope {
namespace {

/// Helpers wait in the pool's queue and join whenever a core falls idle, which may be after the loop has ended.
struct SharedLoop {
    std::atomic<qsizetype> next = 0;
    qsizetype finished = 0;
    std::mutex mutex;
    std::condition_variable allFinished;
};

} // namespace

void forEachInParallel(qsizetype count, qsizetype batch, const std::function<void(qsizetype)> &work)
{
    const auto loop = std::make_shared<SharedLoop>();
    const auto takeBatches = [loop, count, batch, &work] {
        for (qsizetype start = loop->next.fetch_add(batch); start < count; start = loop->next.fetch_add(batch)) {
            const qsizetype end = std::min(start + batch, count);
            for (qsizetype position = start; position < end; ++position)
                work(position);
            const std::scoped_lock lock(loop->mutex);
            loop->finished += end - start;
            if (loop->finished == count)
                loop->allFinished.notify_one();
        }
    };
    QThreadPool *pool = QThreadPool::globalInstance();
    for (qsizetype threads = 1; threads < pool->maxThreadCount() && threads * batch < count; ++threads)
        pool->start(takeBatches);
    takeBatches();
    std::unique_lock lock(loop->mutex);
    loop->allFinished.wait(lock, [&] { return loop->finished == count; });
}

void runInParallel(const std::vector<std::function<void()>> &tasks)
{
    forEachInParallel(qsizetype(tasks.size()), 1, [&tasks](qsizetype task) { tasks[size_t(task)](); });
}

} // namespace relscope
