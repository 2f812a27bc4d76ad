#include "gui/documents/job.h"

namespace incmap {

Job::Job(QObject *parent)
    : QObject(parent)
{}

Job::~Job()
{
    if (m_progress)
        m_progress->cancel();
    for (QThread *thread : findChildren<QThread *>())
        thread->wait();
}

void Job::cancel()
{
    if (!m_progress)
        return;
    std::exchange(m_progress, nullptr)->cancel();
    emit runningChanged();
}

bool Job::anyRunningIn(const QObject *owner)
{
    return std::ranges::any_of(owner->findChildren<Job *>(), &Job::isRunning);
}

void Job::launch(std::function<void(Progress &)> work, std::function<void()> done)
{
    if (m_progress)
        m_progress->cancel();
    const auto progress = m_progress = std::make_shared<Progress>();
    // A thread of its own: in a pool, a page would queue behind a long load.
    QThread *thread = QThread::create([progress, work = std::move(work)] { work(*progress); });
    thread->setParent(this);
    connect(thread, &QThread::finished, this, [this, thread, progress, done = std::move(done)] {
        thread->deleteLater();
        if (progress != m_progress)
            return;
        m_progress.reset();
        emit runningChanged();
        done();
    });
    thread->start();
    emit runningChanged();
}

} // namespace incmap
