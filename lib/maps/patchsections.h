#pragma once

#include "base/problem.h"
#include "maps/sparsefile.h"

#include <string>

namespace incmap {

/// What one commit does to one file. Its hunks hold views into the patch.
struct PatchSection
{
    std::string oldPath; ///< Empty for an added file.
    std::string newPath; ///< Empty for a deleted file.
    /// The abbreviated blob ids of git's "index" line, if there is one.
    std::string_view oldBlob;
    std::string_view newBlob;
    /// None for a file that was only renamed.
    std::vector<Hunk> hunks;
    /// An added file whose hunks apply to the file that it was copied from.
    bool isCopy = false;
    int line = 0;
};

/// The sections of a unified diff in their order, less whatever text stands around them.
Result<std::vector<PatchSection>> readPatchSections(std::string_view text, const QString &name);

Problem patchTooLong(const QString &name, int line);

} // namespace incmap
