#pragma once

#include "doxygen/recovery.h"

namespace incmap {

/// Repeats Doxygen's construction of an include graph from the pages' lists. If that gives this
/// very map, the graph gets every edge, the names of its unlinked boxes and its truncation marks.
///
/// Where Doxygen may have skipped a line or hidden a header, both ways are tried, and the graph
/// gets only what all the ways that give this map agree on.
bool replayPages(const Recovery &recovery, FileGraph &graph);

} // namespace incmap
