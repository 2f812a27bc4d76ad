#pragma once

#include "analysis/costs.h"
#include "cli/console.h"
#include "report/report.h"

namespace incmap {

/// A command line, checked against what its command takes.
struct Arguments
{
    QStringList operands;
    QString format;
    OpenOptions open;
    bool alone = false;
    bool failOnNewCycle = false;
    bool allowUnread = false;
    bool declarations = false;
    bool write = false;
    int depth = 0; ///< 0 for no folding.
    std::optional<QString> from;
    std::optional<QString> to;
    std::optional<QString> since;
    std::optional<QString> usersCode;
    std::optional<QString> file;
    std::optional<QString> include;
    QStringList cuts;
    CostOptions cost;
    int top = 0; ///< 0 for all.
    std::optional<std::chrono::seconds> timeLimit;
};

/// Runs incmap-cli, and returns its exit code. `commandLine` starts with the program's name.
int runCommandLine(const QStringList &commandLine, Console &console);

int runShow(const Arguments &arguments, Console &console);
int runDiff(const Arguments &arguments, Console &console);
int runGraph(const Arguments &arguments, Console &console);
int runWhy(const Arguments &arguments, Console &console);
int runCost(const Arguments &arguments, Console &console);
int runLint(const Arguments &arguments, Console &console);
int runHistory(const Arguments &arguments, Console &console);
int runCheck(const Arguments &arguments, Console &console);
int runRelink(const Arguments &arguments, Console &console);
int runTrim(const Arguments &given, Console &console);
int runTextconv(const Arguments &arguments, Console &console);

/// Loads what the first operand names; of a patch, the side after it.
Result<ReleasePtr> loadOperand(const Arguments &arguments, Console &console,
                               LoadOptions options = {.withSourceLines = true});

/// As text or as Markdown, whichever the arguments ask for.
void printReport(const Report &report, const Arguments &arguments, Console &console);

} // namespace incmap
