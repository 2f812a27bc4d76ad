#pragma once

#include <QDeadlineTimer>
#include <QString>

#include <atomic>
#include <cstddef>
#include <functional>
#include <mutex>

class QThreadPool;

namespace incmap {

/// Shared between a long job and whoever waits for it. Every member is safe from any thread.
class Progress
{
public:
    Progress() = default;
    /// For one step of a longer job: it counts for itself, and is cancelled with that job.
    explicit Progress(const Progress *whole)
        : m_whole(whole)
    {}

    void expect(long long steps) { m_total += steps; }
    void advance(long long steps = 1) { m_done += steps; }
    /// A page or a map of some docs has been read. It counts for the whole job.
    void countPage() const { m_whole ? m_whole->countPage() : void(++m_pages); }
    /// Says what the whole job is doing, if that is not reading files.
    void describe(const QString &activity) const;
    void cancel() { m_cancelled = true; }
    /// Call it before the work starts.
    void cancelAt(QDeadlineTimer deadline) { m_deadline = deadline; }

    bool isCancelled() const
    {
        return m_cancelled || m_deadline.hasExpired() || (m_whole && m_whole->isCancelled());
    }
    long long done() const { return m_done; }
    /// Grows as the job finds more to do.
    long long total() const { return m_total; }
    int pages() const { return m_pages; }
    QString activity() const;

private:
    const Progress *m_whole = nullptr;
    std::atomic<long long> m_done = 0;
    std::atomic<long long> m_total = 0;
    mutable std::atomic<int> m_pages = 0;
    std::atomic<bool> m_cancelled = false;
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
    mutable std::mutex m_mutex;
    mutable QString m_activity;
};

/// The one pool for all background work.
QThreadPool *workerPool();

/// While this lives, a thread of the pool that only waits gives its place to another.
class OutOfPool
{
public:
    OutOfPool();
    ~OutOfPool();
    OutOfPool(const OutOfPool &) = delete;
    OutOfPool &operator=(const OutOfPool &) = delete;

private:
    bool m_wasInPool;
};

/// Calls `work` with 0 to count - 1 on the threads of workerPool(), and waits. Stops early when
/// cancelled. May be nested.
void forEachInParallel(std::size_t count, Progress &progress,
                       const std::function<void(std::size_t)> &work);

} // namespace incmap
