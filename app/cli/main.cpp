#include "cli/commands.h"

#include <QCoreApplication>
#include <QFile>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char *argv[])
{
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
    return incmap::runCommandLine(QCoreApplication::arguments(), console);
}
