#include "compiler/program.h"

#include "base/limits.h"
#include "base/tr.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QThreadPool>
#include <QtConcurrentMap>
#include <csignal>
#include <unistd.h>

namespace incmap {
namespace {

QProcessEnvironment environmentOf(const ProgramCall &call)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString &assignment : call.environment)
        variables.insert(assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
    // With each of these, a compiler writes a file.
    for (const char *name : {"DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES", "CC_PRINT_HEADERS",
                             "CC_PRINT_OPTIONS", "CC_LOG_DIAGNOSTICS", "CC_PRINT_PROC_STAT"})
        variables.remove(QLatin1String(name));
    // For a ccache that goes by the compiler's own name.
    variables.insert(QStringLiteral("CCACHE_DISABLE"), QStringLiteral("1"));
    variables.insert(QStringLiteral("LC_ALL"), QStringLiteral("C"));
    return variables;
}

} // namespace

Result<ProgramOutput> runProgram(const ProgramCall &call, std::chrono::milliseconds timeLimit,
                                 const Progress &progress)
{
    QProcess process;
    process.setProcessEnvironment(environmentOf(call));
    process.setWorkingDirectory(call.directory);
    process.setStandardInputFile(QProcess::nullDevice());
    // In a group of its own, it can be ended whole, and Ctrl+C does not look like its failure.
    process.setChildProcessModifier([] { setpgid(0, 0); });
    process.start(call.program, call.arguments);
    if (!process.waitForStarted())
        return failure({}, 0,
                       Tr::tr("%1 cannot be run: %2").arg(call.program, process.errorString()));

    constexpr int tickMilliseconds = 50;
    const auto group = pid_t(process.processId());
    const QDeadlineTimer deadline(timeLimit);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(tickMilliseconds)) {
        const bool isTooLong = process.bytesAvailable() > limits::compilerOutputBytes;
        if (!progress.isCancelled() && !deadline.hasExpired() && !isTooLong)
            continue;
        kill(-group, SIGKILL);
        process.waitForFinished();
        if (progress.isCancelled())
            return cancellation();
        return isTooLong
                   ? tooLarge({}, limits::compilerOutputBytes)
                   : failure({}, 0,
                             Tr::tr("%1 gave no answer in %n second(s), and was ended", nullptr,
                                    int(std::chrono::ceil<std::chrono::seconds>(timeLimit).count()))
                                 .arg(call.program));
    }
    return ProgramOutput{process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                         process.readAllStandardOutput(), process.readAllStandardError()};
}

void forEachOnAllCores(std::size_t count, const Progress &progress,
                       const std::function<void(std::size_t)> &work)
{
    // Each thread takes the next in line, since Qt would deal them out in ever larger blocks.
    QThreadPool pool;
    std::vector<int> threads(std::min<std::size_t>(count, pool.maxThreadCount()));
    std::atomic<std::size_t> next = 0;
    const OutOfPool waiting;
    try {
        QtConcurrent::blockingMap(&pool, threads, [&](int) {
            for (std::size_t index = next++; index < count && !progress.isCancelled();
                 index = next++)
                work(index);
        });
    } catch (const QUnhandledException &wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace incmap
