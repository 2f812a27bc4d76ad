#pragma once

#include <string>
#include <vector>

namespace incmap {

/// Where a compiler looks for headers. The folders are from the root, and may lead out of it.
struct SearchPath
{
    /// For quoted spellings only, before the others.
    std::vector<std::string> quoteDirs;
    std::vector<std::string> dirs;

    auto operator<=>(const SearchPath &) const = default;
};

} // namespace incmap
