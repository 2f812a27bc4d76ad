#pragma once

#include "base/progress.h"
#include "graph/includegraph.h"

namespace incmap {

struct FileStats
{
    FileId file = noFile;
    int direct = 0;
    int transitive = 0;
    int includedBy = 0; ///< Files that include it, directly or not.
    /// Its includes, and theirs, are all known. Otherwise `transitive` is a lower bound.
    bool exact = false;
    bool includedByIsExact = false;
    bool directIsExact = false;
    /// That a compiler reads for it, where that is known. statsOfFile() leaves it empty.
    std::optional<qint64> lines = {};
};

FileStats statsOfFile(const IncludeGraph &graph, FileId file);
/// One entry for each file of the project, by path.
std::vector<FileStats> fileStatsOf(const IncludeGraph &graph, const Progress &progress);

} // namespace incmap
