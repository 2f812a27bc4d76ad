#include "cli/console.h"

#include "base/tr.h"
#include "report/phrase.h"
#include "report/usage.h"

namespace incmap {

Console::Console(QIODevice &output, QIODevice &errors, bool errorsIsTerminal)
    : m_output(output)
    , m_errors(errors)
{
    if (errorsIsTerminal)
        m_drawer = std::thread(&Console::drawProgress, this);
}

Console::~Console()
{
    stopProgress();
}

void Console::print(const QByteArray &bytes)
{
    stopProgress();
    m_writeFailed |= m_output.write(bytes) != bytes.size();
}

void Console::warn(const std::vector<Problem> &problems)
{
    constexpr int mostAlike = 3;
    std::map<QString, int> counts;
    for (const Problem &problem : problems) {
        if (++counts[problem.message] <= mostAlike)
            printError({{}, 0, Tr::tr("warning: %1").arg(problem.text())});
    }
    for (const auto &[message, count] : counts) {
        if (count > mostAlike)
            printError({{},
                        0,
                        Tr::tr("warning: and %n more file(s): %1", nullptr, count - mostAlike)
                            .arg(message)});
    }
}

void Console::remark(const QString &text)
{
    stopProgress();
    m_errors.write(text.toUtf8());
}

void Console::hintAtSources(const Input &input)
{
    if (input.tree.offersSources)
        printError({input.description(), 0,
                    Tr::tr("reading these docs; --read sources reads the sources around them")});
}

int Console::fail(const Problem &problem)
{
    printError(problem);
    return ExitError;
}

int Console::failToWrite(const SaveFailure &failed)
{
    fail(failed.problem);
    if (failed.leftChanged.isEmpty())
        return fail(Tr::tr("no file was changed"));
    return fail({{},
                 0,
                 Tr::tr("these files were changed, and could not be put back"),
                 Problem::Cause::Other,
                 failed.leftChanged});
}

int Console::failUnread(const std::vector<Problem> &unread)
{
    constexpr std::size_t mostNamed = 10;
    Problem summary{{},
                    0,
                    Tr::tr("the check could not look at everything, so it does not pass; "
                           "--allow-unread accepts that")};
    for (std::size_t i = 0; i < std::min(mostNamed, unread.size()); ++i)
        summary.choices << unread[i].text();
    if (unread.size() > mostNamed)
        summary.choices << Tr::tr("and %n more", nullptr, int(unread.size() - mostNamed));
    return fail(summary);
}

void Console::drawProgress()
{
    using namespace std::chrono_literals;
    std::unique_lock lock(m_mutex);
    bool drawn = false;
    while (!m_stop.wait_for(lock, 150ms, [this] { return m_stopping; })) {
        const QString activity = m_progress.activity();
        const QString line =
            !activity.isEmpty()
                ? printable(activity)
                : Tr::tr("Reading: %1 of %2").arg(m_progress.done()).arg(m_progress.total());
        // Wrapping is off meanwhile, or a long line could not be drawn over.
        m_errors.write("\r\x1b[?7l" + line.toUtf8() + "\x1b[K\x1b[?7h");
        drawn = true;
    }
    if (drawn)
        m_errors.write("\r\x1b[K");
}

void Console::stopProgress()
{
    if (!m_drawer.joinable())
        return;
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_stop.notify_one();
    m_drawer.join();
}

void Console::printError(const Problem &problem)
{
    stopProgress();
    m_errors.write(failureText("incmap-cli", problem));
}

} // namespace incmap
