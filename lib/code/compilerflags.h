#pragma once

#include "code/searchpath.h"
#include "code/unitflags.h"

#include <QStringList>

namespace incmap {

/// What one command says about finding and reading headers. Its paths are absolute.
struct CompilerFlags
{
    SearchPath search;
    /// The spellings of the headers that are read before the source.
    std::vector<std::string> forced;
    UnitFlags unit;
};

/// Splits as a shell would, or as a program on Windows does. QProcess::splitCommand knows neither
/// single quotes nor backslashes.
QStringList wordsOfCommand(const QString &command, bool isWindows);

/// With slashes only. It keeps "..", which after a link does not undo the name before it.
QString absoluteIn(const QString &folder, QString path);

/// Reads the flags of GCC, Clang, MSVC and nvcc. `words` holds no response file but those that
/// could not be read, and `directory` is the one in which the command runs.
CompilerFlags readCompilerFlags(const QStringList &words, const QString &directory,
                                const QString &file);

} // namespace incmap
