#pragma once

#include "sources/input.h"

#include <QCommandLineParser>

/// The options that both programs take, and the parts of their help that are alike.
namespace incmap {

/// How an option is written, and what it means.
using OptionHelp = std::pair<const char *, QString>;

/// Adds a program's own options, and those of both programs.
void addOptions(QCommandLineParser &parser, std::initializer_list<const char *> flags,
                std::initializer_list<const char *> withValues);
bool asksForHelp(const QCommandLineParser &parser);
OpenOptions openOptionsOf(const QCommandLineParser &parser);

/// What a PATH and a PATCH are, then a table of the program's own options and those of both.
QString optionsHelp(std::vector<OptionHelp> own);
/// The lines in which a program reports a problem on standard error.
QByteArray failureText(const char *program, const Problem &problem);

} // namespace incmap
