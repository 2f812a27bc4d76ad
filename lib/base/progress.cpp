#include "base/progress.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <algorithm>
#include <numeric>

namespace incmap {

void Progress::describe(const QString &activity) const
{
    if (m_whole)
        return m_whole->describe(activity);
    const std::scoped_lock lock(m_mutex);
    m_activity = activity;
}

QString Progress::activity() const
{
    const std::scoped_lock lock(m_mutex);
    return m_activity;
}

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

OutOfPool::OutOfPool()
    : m_wasInPool(workerPool()->contains(QThread::currentThread()))
{
    if (m_wasInPool)
        workerPool()->releaseThread();
}

OutOfPool::~OutOfPool()
{
    if (m_wasInPool)
        workerPool()->reserveThread();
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
    // Or nested loops would starve.
    const OutOfPool waiting;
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
