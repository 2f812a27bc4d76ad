#include "support/support.h"

#include "cli/commands.h"

#include <QBuffer>
#include <QSemaphore>

namespace incmap::test {
namespace {

/// Lets a test wait for the first write from another thread.
class WatchedBuffer final : public QBuffer
{
public:
    QSemaphore written;

private:
    qint64 writeData(const char *data, qint64 size) override
    {
        const qint64 result = QBuffer::writeData(data, size);
        written.release();
        return result;
    }
};

TEST(CommandLine, HelpThatCannotBeWrittenIsAnError)
{
    EXPECT_THAT(run("sh", {"-c", "\"$0\" --help >/dev/full", INCMAP_BINARY_DIR "/bin/incmap-cli"}),
                ExitsWith(2));
}

} // namespace

TEST(CommandLine, HelpNamesEveryCommand)
{
    const Output output = cli({"--help"});
    EXPECT_EQ(output.code, 0);
    for (const char *command : {"show", "diff", "why", "check", "relink", "textconv"})
        EXPECT_THAT(output.out, Says(QString("\n  %1 ").arg(command)));
    EXPECT_EQ(cli({"--version"}).out, "incmap-cli " INCMAP_VERSION "\n");
}

TEST(CommandLine, MistakesExitTwoWithTheirCause)
{
    for (const auto &[line, cause] : {
             std::pair("", "no command given"),
             {"draw x", "draw is not a command"},
             {"show", "usage: incmap-cli show PATH"},
             {"diff a b c", "usage: incmap-cli diff"},
             {"show x --format markdown", "--format must be one of: text, json, dot, graphml"},
             {"show x --from a", "show does not take --from"},
             {"diff a b --fail-on change", "--fail-on takes only new-cycle"},
             {"show x --nonsense", "nonsense"},
         }) {
        const Output output = cli(QString(line).split(' ', Qt::SkipEmptyParts));
        EXPECT_EQ(output.code, 2) << line;
        EXPECT_EQ(output.out, "");
        EXPECT_THAT(output.errors, Says(cause));
    }
}

TEST(CommandLine, LostOutputIsAnError)
{
    struct FullDisk final : QBuffer
    {
        qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }
    } output;
    QBuffer errors;
    output.open(QIODevice::WriteOnly);
    errors.open(QIODevice::WriteOnly);
    Console console(output, errors);
    EXPECT_EQ(runCommandLine({"incmap-cli", "show", samplePath("1.0")}, console), 2);
    EXPECT_EQ(errors.data(), "incmap-cli: the output could not be written\n");
}

TEST(CommandLine, ProgressIsDrawnOnATerminalAndErasedBeforeOutput)
{
    QBuffer output;
    WatchedBuffer terminal;
    output.open(QIODevice::WriteOnly);
    terminal.open(QIODevice::WriteOnly);
    Console console(output, terminal, true);
    console.progress().expect(7);
    console.progress().advance(3);
    // The first line may have been drawn before the counts were set.
    terminal.written.acquire(terminal.written.available() + 2);
    console.print(QString("done"));
    EXPECT_TRUE(terminal.data().endsWith("Reading: 3 of 7\x1b[K\x1b[?7h\r\x1b[K"));
    EXPECT_EQ(output.data(), "done");
}

} // namespace incmap::test
