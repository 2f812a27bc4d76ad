#include "base/progress.h"

#include <QScopeGuard>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <numeric>

namespace incmap {

QThreadPool *workerPool()
{
    static QThreadPool *const pool = [] {
        // One to spare, for short work beside long. More than eight only contend for the allocator.
        QThreadPool::globalInstance()->setMaxThreadCount(
            std::clamp(QThread::idealThreadCount() + 1, 3, 8));
        return QThreadPool::globalInstance();
    }();
    return pool;
}

void forEachInParallel(std::size_t count, Progress &progress,
                       const std::function<void(std::size_t)> &work)
{
    progress.expect(static_cast<long long>(count));
    if (count == 1 && !progress.isCancelled()) {
        work(0);
        progress.advance();
        return;
    }
    std::vector<std::size_t> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    // A thread of the pool that waits here must not keep its place, or nested loops would starve.
    const bool inPool = workerPool()->contains(QThread::currentThread());
    if (inPool)
        workerPool()->releaseThread();
    const auto resume = qScopeGuard([inPool] {
        if (inPool)
            workerPool()->reserveThread();
    });
    try {
        QtConcurrent::blockingMap(workerPool(), indexes, [&](std::size_t index) {
            if (!progress.isCancelled()) {
                work(index);
                progress.advance();
            }
        });
    } catch (const QUnhandledException &wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace incmap
