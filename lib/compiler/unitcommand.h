#pragma once

#include "code/database.h"
#include "compiler/program.h"

#include <array>

namespace incmap {

/// The command of one unit, with nothing left in it that makes the compiler write a file.
struct UnitCommand
{
    /// Without its launcher, its source, and any flag that says what to make.
    ProgramCall call;
    /// Absolute.
    QString file;

    /// With each absolute path that the compiler is to read passed through `move`.
    UnitCommand withPaths(const std::function<QString(const QString &)> &move) const;
};

/// The arguments of each command start with these, since neither compiler looks for a precompiled
/// header once it has read another.
inline constexpr std::array flagsAgainstPrecompiling{"-include", "/dev/null"};

/// Precompiled headers are read from their sources, and warnings are no errors.
UnitCommand unitCommandOf(const Database::Entry &entry);

struct Compiler
{
    /// Such as "GCC 12.2.0".
    QString name;
    /// It changes with the compiler's version and target.
    QByteArray identity;
};

/// Asks the program what it is. Fails unless it is GCC or Clang, and runs none that is known by its
/// name to be another.
Result<Compiler> identifyCompiler(const ProgramCall &call, const Progress &progress);

/// Equal for databases that would run the same.
QByteArray digestOfCommands(const Database &database);

} // namespace incmap
