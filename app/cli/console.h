#pragma once

#include "base/problem.h"
#include "base/progress.h"

#include <QIODevice>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace incmap {

enum ExitCode { ExitSuccess = 0, ExitFinding = 1, ExitError = 2 };

/// The program's two output streams. Both are UTF-8.
class Console
{
public:
    /// Progress is drawn on `errors` only if it is a terminal.
    Console(QIODevice &output, QIODevice &errors, bool errorsIsTerminal = false);
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    void print(const QByteArray &bytes);
    void print(const QString &text) { print(text.toUtf8()); }
    void warn(const std::vector<Problem> &problems);
    /// Reports the problem, and returns ExitError.
    int fail(const Problem &problem);
    int fail(const QString &message) { return fail(Problem{{}, 0, message}); }
    /// Whether any output was lost, as to a full disk.
    bool writeFailed() const { return m_writeFailed; }

    /// Shown until the first line of output.
    Progress &progress() { return m_progress; }

private:
    void drawProgress();
    void stopProgress();
    void printError(const Problem &problem);

    QIODevice &m_output;
    QIODevice &m_errors;
    bool m_writeFailed = false;
    Progress m_progress;
    std::mutex m_mutex;
    std::condition_variable m_stop;
    bool m_stopping = false;
    std::thread m_drawer;
};

} // namespace incmap
