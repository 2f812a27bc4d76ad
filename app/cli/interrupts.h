#pragma once

#include "base/progress.h"

#include <vector>

namespace incmap {

/// While this lives, Ctrl+C and its like cancel the work. They end the program only after that.
class DeferredInterrupts
{
public:
    explicit DeferredInterrupts(Progress &progress);
    ~DeferredInterrupts();
    Q_DISABLE_COPY_MOVE(DeferredInterrupts)

    /// The work has stopped in good order, so the program need not end.
    static void forget();

private:
    Progress *m_outer;
    std::vector<std::pair<int, void (*)(int)>> m_handlers;
};

} // namespace incmap
