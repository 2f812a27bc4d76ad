#pragma once

#include <QObject>

namespace incmap {

/// Tells the window that some work was given up for want of memory.
class MemoryAlarm final : public QObject
{
    Q_OBJECT

public:
    static MemoryAlarm *instance();
    /// Runs `work`, and says whether it had the memory to finish. For any thread.
    static bool watch(const std::function<void()> &work);

signals:
    /// Connect to it with Qt::QueuedConnection, so that the failed work has let go of its memory.
    void raised();
};

} // namespace incmap
