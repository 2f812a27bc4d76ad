#pragma once

#include "maps/patch.h"
#include "tree/filetree.h"

namespace incmap {

/// The docs that a patch touches, before and after it.
struct PatchSides
{
    FileTreePtr before;
    FileTreePtr after;
    /// Where the docs lie in the patched tree.
    std::string directory;
};

/// Keeps the changes under `directory`, if one is given. Fails with SeveralReleases when the same
/// map changes in two folders; `path` is how the user named the patch.
Result<PatchSides> sidesOfPatch(const std::vector<FileChange> &changes, const QString &path,
                                std::string_view directory);

} // namespace incmap
