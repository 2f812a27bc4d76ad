#include "cli/commands.h"

#include <QCoreApplication>
#include <QFile>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

/// Input within the limits can still be too much under a memory cap, on any thread. Translating
/// the message would take memory.
void exitIfOutOfMemory()
{
    try {
        if (const std::exception_ptr thrown = std::current_exception())
            std::rethrow_exception(thrown);
    } catch (const std::bad_alloc &) {
        std::fputs("incmap-cli: out of memory\n", stderr);
        std::_Exit(incmap::ExitError);
    } catch (...) {
        std::abort();
    }
    std::abort();
}

} // namespace

int main(int argc, char *argv[])
{
    std::set_terminate(exitIfOutOfMemory);

    const QCoreApplication application(argc, argv);
    constexpr int outputHandle = 1;
    constexpr int errorHandle = 2;
    QFile output;
    QFile errors;
    if (!output.open(outputHandle, QIODevice::WriteOnly | QIODevice::Unbuffered)
        || !errors.open(errorHandle, QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return incmap::ExitError;
    }
    incmap::Console console(output, errors, isatty(errorHandle) != 0);
    // The output is unbuffered, and what the console keeps need not be taken apart.
    std::_Exit(incmap::runCommandLine(QCoreApplication::arguments(), console));
}
