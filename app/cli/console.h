#pragma once

#include "base/problem.h"
#include "base/progress.h"
#include "edit/save.h"
#include "tree/input.h"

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
    /// Of many with one message, it names the first few and counts the rest.
    void warn(const std::vector<Problem> &problems);
    /// For the user, beside an output that is for a program.
    void remark(const QString &text);
    /// Says so if the input was read as docs, although it holds sources too.
    void hintAtSources(const Input &input);
    /// Reports the problem, and returns ExitError.
    int fail(const Problem &problem);
    int fail(const QString &message) { return fail(Problem{{}, 0, message}); }
    /// Also says what became of the files. Returns ExitError.
    int failToWrite(const SaveFailure &failed);
    /// For a check that did not fail, but could not look at all of this. Returns ExitError.
    int failUnread(const std::vector<Problem> &unread);

    /// Whether any output was lost, as to a full disk.
    bool writeFailed() const { return m_writeFailed; }

    /// Freeing a large release takes a tenth of a command's time, and the program's end does it at
    /// once.
    template<typename T>
    T &keep(T value)
    {
        return *static_cast<T *>(m_kept.emplace_back(std::make_shared<T>(std::move(value))).get());
    }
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
    std::vector<std::shared_ptr<void>> m_kept;
    std::mutex m_mutex;
    std::condition_variable m_stop;
    bool m_stopping = false;
    std::thread m_drawer;
};

} // namespace incmap
