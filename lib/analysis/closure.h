#pragma once

#include "graph/filegraph.h"

namespace incmap {

/// All that `root` pulls in, or all that includes it, with no limit and no geometry.
FileGraph closureOf(const IncludeGraph &graph, FileId root, GraphKind kind);

/// A map with all that the include graph knows and the map leaves out. The map's own boxes and
/// edges keep their indexes. A map that was edited, or is known only in part, stays as it is.
FileGraph completed(FileGraph map, const IncludeGraph &graph);

/// The file or the outside header that a box stands for; noFile if it has no name.
FileId fileOfNode(const IncludeGraph &graph, const Node &node);

} // namespace incmap
