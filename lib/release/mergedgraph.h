#pragma once

#include "analysis/markedgraph.h"
#include "release/graphdiff.h"

namespace incmap {

/// Both versions of a graph as one, with the marks of `diff`.
MarkedGraph mergedGraph(const FileGraph &before, const FileGraph &after, const GraphDiff &diff);

} // namespace incmap
