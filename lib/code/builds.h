#pragma once

#include "code/compilecommands.h"
#include "code/scannedfiles.h"

namespace incmap {

/// What the builds of a compilation database make of one file.
struct BuiltFile
{
    /// As in File.
    QBitArray builds;
    /// Set for a unit: those of the first command that compiles it.
    std::optional<UnitFlags> unit;
    /// For each of its lines, the files that some build finds. No file stands for those that find
    /// none. Two that one build may find are both in doubt.
    std::vector<std::vector<ResolvedInclude>> byLine;
    /// The same for the headers that flags put before it.
    std::map<std::string, std::vector<ResolvedInclude>> forced;
};

/// Goes where the compiler would go from each unit, into every branch. The result is by item, and
/// has the files that the project leaves out too. `extraFolders` are searched before any -I.
std::unordered_map<int, BuiltFile> followBuilds(const CompileCommands &commands,
                                                const std::vector<SearchFolder> &extraFolders,
                                                const TreeIndex &index, ScannedFiles &files,
                                                const Progress &progress);

} // namespace incmap
