#pragma once

#include "analysis/foldertree.h"

namespace incmap {

/// A few includes without which some folders are on no loop of folders any more.
struct Untangling
{
    /// Of the project.
    std::vector<int> includes;
    /// Items.
    std::vector<int> freed;
};

/// Those that free most folders for each include come first. Each holds by itself, and frees a
/// folder that no earlier one does.
std::vector<Untangling> waysToUntangle(const MarkedProject &project, const FolderTree &tree,
                                       int tangle);

} // namespace incmap
