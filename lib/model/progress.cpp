#include "model/progress.h"

#include <QSemaphore>
#include <QThreadPool>

namespace incmap {

void forEachInParallel(std::size_t count, Progress &progress,
                       const std::function<void(std::size_t)> &work)
{
    progress.expect(static_cast<long long>(count));
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count && !progress.isCancelled(); i = next++) {
            work(i);
            progress.advance();
        }
    };

    // More threads than this only contend for the disk and the allocator.
    constexpr std::size_t mostThreads = 8;
    QThreadPool *pool = QThreadPool::globalInstance();
    const auto threads = std::min({count, mostThreads, std::size_t(pool->maxThreadCount())});
    QSemaphore finished;
    int helpers = 0;
    const auto help = [&] {
        drain();
        finished.release();
    };
    while (std::size_t(helpers) + 1 < threads && pool->tryStart(help))
        ++helpers;
    drain();
    finished.acquire(helpers);
}

} // namespace incmap
