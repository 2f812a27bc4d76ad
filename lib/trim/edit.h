#pragma once

#include "trim/includelist.h"

#include <map>
#include <span>

namespace incmap {

/// An include, by the indexes of its ends among the paths of Readings.
using Ends = std::pair<int, int>;

/// One include that goes, with what takes its place.
struct Edit
{
    struct Addition
    {
        Ends ends;
        /// With its quotes or brackets.
        std::string name;
    };

    Ends cut;
    int line = 0;
    std::vector<Addition> additions = {};
    /// In the file that loses the include.
    std::vector<PlainClass> declarations = {};

    /// The lines of the patch, less blanks and braces.
    int size() const { return 1 + int(additions.size() + declarations.size()); }
};

using Edits = std::span<const Edit>;

/// By file.
std::map<int, IncludeChanges> changesOf(Edits edits);

} // namespace incmap
