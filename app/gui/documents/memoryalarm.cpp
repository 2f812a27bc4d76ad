#include "gui/documents/memoryalarm.h"

namespace incmap {

MemoryAlarm *MemoryAlarm::instance()
{
    static auto *const alarm = new MemoryAlarm;
    return alarm;
}

bool MemoryAlarm::watch(const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const std::bad_alloc &) {
        emit instance()->raised();
        return false;
    }
}

} // namespace incmap
