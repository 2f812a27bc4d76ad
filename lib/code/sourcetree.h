#pragma once

#include "base/progress.h"
#include "tree/input.h"
#include "tree/unread.h"

namespace incmap {

/// The files behind an include graph that was read from sources.
struct SourceFiles
{
    /// By FileId, for the project's files, which come first: the path as the FileTree knows it.
    std::vector<std::string> paths;
    /// As in CodeListing.
    std::vector<std::string> watched;
    /// As CompileCommands::root.
    QString rootOfCommands;
};

struct ImportedSources
{
    IncludeGraph graph;
    SourceFiles files;
    /// Files that could not be read, and warnings.
    std::vector<Problem> problems;
    std::vector<Unread> unread;
};

struct TreeIndex;

/// Reads a source tree with no build and no compiler. It follows every branch of each #if.
/// `kept` saves work from one revision to the next, if all are read with the same settings.
Result<ImportedSources> importSources(const Input &input, Progress &progress,
                                      TreeIndex *kept = nullptr, bool countsLines = false);

} // namespace incmap
