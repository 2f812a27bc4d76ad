#pragma once

#include "doxygen/filepages.h"
#include "doxygen/recovery.h"

namespace incmap {

/// Fills the beliefs and the limits once the pages and graphs have been read: from the pages'
/// lists, then from drawn edges, then from the order of the maps, and last from listings. Each
/// speaks only where those before it left something open. Pictures, which are slow, are read only
/// for the graphs in `asked`.
void learnIncludes(const PageReader &reader, const std::vector<int> &asked, Recovery &recovery,
                   Progress &progress);

/// The graphs that speak for their root: read whole, and the root's own.
std::vector<int> ownGraphs(const Recovery &recovery);

} // namespace incmap
