#pragma once

#include "base/patterns.h"
#include "base/progress.h"
#include "files/source.h"

namespace incmap {

/// The files of a source tree, of every kind, since a source file may include any.
struct CodeListing
{
    struct Item
    {
        std::string path;
        /// Not reached through a link.
        bool isOrdinary = true;
        /// Excluded, or ignored by git: it is there, but no part of the project.
        bool isLeftOut = false;

        bool operator==(const Item &) const = default;
    };

    /// By path.
    std::vector<Item> files;
    /// Further paths of those files, by way of links.
    std::vector<std::pair<std::string, int>> aliases;
    std::vector<std::string> folders;
    std::vector<Problem> problems;
    /// A folder could not be listed.
    bool hasGaps = false;
};

/// Leaves out the folders that are excluded, that git ignores, and that are repositories of their
/// own inside one.
Result<CodeListing> listCode(const Source &tree, const Patterns &exclude, Progress &progress);

} // namespace incmap
