#pragma once

#include "base/problem.h"
#include "code/pathfinder.h"
#include "code/searchpath.h"
#include "code/unitflags.h"

#include <map>

namespace incmap {

/// One entry of the database. Its paths are from the root, or absolute.
struct CompiledFile
{
    std::string path;
    /// In which the compiler runs.
    std::string directory;
    /// The spellings of the headers that are read before it.
    std::vector<std::string> forced;
    UnitFlags flags = {};
};

struct CompileCommands
{
    /// Each search path with its files is a build.
    std::map<SearchPath, std::vector<CompiledFile>> builds = {};
    std::vector<Problem> problems = {};
    /// Where the commands take the tree to lie; null if they are not for it.
    QString root = {};
};

/// If the database was written for a copy of the tree elsewhere, the files that it compiles show
/// where the root was there.
Result<CompileCommands> readCompileCommands(const QString &path, const PathFinder &paths);

} // namespace incmap
