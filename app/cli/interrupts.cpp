#include "cli/interrupts.h"

#include <csignal>

namespace incmap {
namespace {

std::atomic<Progress *> interruptedWork = nullptr;
std::atomic<int> receivedSignal = 0;

void cancelWork(int number)
{
    receivedSignal = number;
    interruptedWork.load()->cancel();
}

} // namespace

DeferredInterrupts::DeferredInterrupts(Progress &progress)
    : m_outer(interruptedWork.exchange(&progress))
{
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        m_handlers.emplace_back(number, std::signal(number, cancelWork));
        if (m_handlers.back().second == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

DeferredInterrupts::~DeferredInterrupts()
{
    for (const auto &[number, handler] : m_handlers)
        std::signal(number, handler);
    interruptedWork = m_outer;
    if (const int number = receivedSignal.exchange(0))
        std::raise(number);
}

void DeferredInterrupts::forget()
{
    receivedSignal = 0;
}

} // namespace incmap
