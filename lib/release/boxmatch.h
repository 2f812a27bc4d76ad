#pragma once

#include "compare/filematch.h"
#include "graph/filegraph.h"

namespace incmap {

/// For each node of a side, the same box on the other side, or -1.
using BoxMatch = BothSides<std::vector<int>>;

/// Matches boxes by file, then by name; unnamed ones by their place, parents and size.
BoxMatch matchBoxes(const BothSides<const FileGraph *> &graphs, const FileMatch &files);

} // namespace incmap
