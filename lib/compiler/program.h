#pragma once

#include "base/problem.h"
#include "base/progress.h"

#include <chrono>

namespace incmap {

struct ProgramCall
{
    QString program;
    QStringList arguments = {};
    QString directory = {};
    /// As NAME=VALUE, on top of ours.
    QStringList environment = {};
};

struct ProgramOutput
{
    bool hasSucceeded = false;
    QByteArray output;
    QByteArray errors;
};

/// Runs a compiler or one of its tools with no shell, and with its messages in English. If it
/// takes too long or is cancelled, it ends with all that it started. A failure has no file.
Result<ProgramOutput> runProgram(const ProgramCall &call, std::chrono::milliseconds timeLimit,
                                 const Progress &progress);

/// As forEachInParallel(), but with one thread for each core, for work that waits for a program.
void forEachOnAllCores(std::size_t count, const Progress &progress,
                       const std::function<void(std::size_t)> &work);

} // namespace incmap
