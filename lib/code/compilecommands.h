#pragma once

#include "base/problem.h"
#include "code/searchpath.h"

#include <functional>
#include <map>

namespace incmap {

struct CompiledFile
{
    /// A header of -include.
    struct Forced
    {
        std::string spelling;
        /// From the root, if it lies in the compiler's own folder.
        std::string path;
    };

    /// From the root.
    std::string path;
    std::vector<Forced> forced;
};

struct CompileCommands
{
    std::map<SearchPath, std::vector<CompiledFile>> files;
    std::vector<Problem> problems;
};

/// Reads a compile_commands.json, or that in a folder. It runs nothing. `place` is where the tree
/// lies on disk; if the database was written elsewhere, `isInTree` shows where the root was there.
Result<CompileCommands> readCompileCommands(const QString &path, const QString &place,
                                            const std::function<bool(std::string_view)> &isInTree);

} // namespace incmap
