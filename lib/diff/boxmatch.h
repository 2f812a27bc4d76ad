#pragma once

#include "diff/filematch.h"

namespace incmap {

/// For each node of a side, the same box on the other side, or -1.
using BoxMatch = BothSides<std::vector<int>>;

/// Matches boxes by file, then by name; unnamed ones by their place, parents and size.
BoxMatch matchBoxes(const BothSides<const Graph *> &graphs, const FileMatch &files);

} // namespace incmap
