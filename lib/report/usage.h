#pragma once

#include "open/openpath.h"

#include <QCommandLineParser>

/// What the command lines of both programs have in common.
namespace incmap {

/// `valueName` is null for a flag.
QCommandLineOption option(const char *name, const QString &description,
                          const char *valueName = nullptr);

/// Adds the options that both programs take, and says what a PATH is after the `description`.
void addCommonOptions(QCommandLineParser &parser, const QString &description);
/// Those of them that say how to open a PATH.
QStringList commonOptionNames();
Result<OpenOptions> openOptionsOf(const QCommandLineParser &parser);

/// The lines in which a program reports a problem on standard error.
QByteArray failureText(const char *program, const Problem &problem);

} // namespace incmap
