#pragma once

#include "doxygen/filepages.h"

namespace incmap {

/// The graphs that can still tell something once all pages are read, if the maps draw no edges:
/// those of files with an unlinked #include that may be a file of the project. Empty if the pages
/// leave more than that open, so that all are needed.
std::optional<std::vector<int>> mapsThatPagesNeed(const PageReader &reader, const Catalog &catalog);

/// The same for a site, where each costs a request: for each thing that the pages leave open, only
/// the include graphs nearest to it.
std::vector<int> mapsWorthFetching(const PageReader &reader, const Catalog &catalog);

} // namespace incmap
