#pragma once

#include "analysis/digraph.h"
#include "release/release.h"

namespace incmap {

struct FileStats
{
    FileId file = noFile;
    int direct = 0;
    int transitive = 0;
    int includedBy = 0; ///< Files that include it, directly or not.
    /// Its includes, and theirs, are all known. Otherwise the counts are lower bounds.
    bool exact = false;
};

/// The certain and likely includes of a release, over its FileIds.
Digraph includeDigraph(const IncludeFacts &facts);

/// One entry for each documented file, by path.
std::vector<FileStats> fileStatsOf(const Release &release);

/// Everything that a file includes, from the facts alone, and so with no node limit. It has no
/// geometry.
Graph closureOf(const Release &release, FileId root);

} // namespace incmap
