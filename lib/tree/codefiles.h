#pragma once

#include "base/progress.h"
#include "tree/filetree.h"

#include <span>

namespace incmap {

class Patterns;

/// What a file is to the project.
enum class Standing : unsigned char {
    Own,
    Excluded,
    /// Git ignores it, or it belongs to another repository.
    Foreign,
    /// Foreign in the working tree, and so perhaps there when a revision is built.
    Borrowed,
    /// On disk, where the listing does not reach.
    Unlisted,
    /// It would lie in a folder that cannot be looked into.
    Unseen,
};

/// What a source tree holds, with the files of every kind, since a source file may include any.
/// Where git ignores a folder or a pattern excludes it, only the likely headers are listed.
struct CodeListing
{
    enum class Kind : unsigned char {
        File,
        Link,
        Folder,
        /// Not listed, since too much is left out already; what it holds is on disk.
        ClosedFolder,
        /// What it holds is not known.
        UnseenFolder,
    };

    struct Item
    {
        std::string path;
        Kind kind = Kind::File;
        Standing standing = Standing::Own;
        /// Not reached through a link.
        bool isOrdinary = true;
        std::string linkText = {};

        bool operator==(const Item &) const = default;
        bool isOwn() const { return standing == Standing::Own; }
    };

    /// By path, without the root.
    std::vector<Item> items;
    /// The folders in which a new file would join the project, and the files that decide that.
    std::vector<std::string> watched;
    /// The project's own folders that could not be listed, by path.
    std::vector<std::pair<std::string, Problem>> failures;

    /// The items that lie in a folder, at any depth.
    std::span<const Item> below(std::string_view folder) const;
    /// Adds what a revision lacks of the foreign files of its working tree.
    void borrowFrom(const CodeListing &workingTree);
};

Result<CodeListing> listCode(const FileTree &tree, const Patterns &exclude, Progress &progress);

} // namespace incmap
