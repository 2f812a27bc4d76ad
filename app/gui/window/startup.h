#pragma once

#include "gui/window/tabs.h"

namespace incmap {

/// What the command line asks of the window.
struct Startup
{
    Request request;
    Tabs::Start start;
    QString screenshot;
    QString exportTo;
    QString publishTo;
    /// For --help and --version: print this, and stop.
    QString reply;

    /// It only writes files, and exits.
    bool isBatch() const
    {
        return !screenshot.isEmpty() || !exportTo.isEmpty() || !publishTo.isEmpty();
    }
};

/// `arguments` starts with the program's name. Needs no display.
Result<Startup> parseStartup(const QStringList &arguments);

/// Shows the window, and returns the program's exit code. A batch run ends the process itself.
int runWindow(const Startup &startup);

/// Drops the warnings that the offscreen platform gives for every window.
void quietenOffscreenPlatform();

/// Prints the problem on standard error, and returns the exit code for an error.
int reportFailure(const Problem &problem);

} // namespace incmap
