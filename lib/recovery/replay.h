#pragma once

#include "catalog/catalog.h"
#include "recovery/facts.h"

namespace incmap {

/// Repeats Doxygen's construction of an include graph from the pages' lists. If that gives this
/// very map, the graph gets every edge, the names of its unlinked boxes and its truncation marks.
bool replayPages(const Catalog &catalog, const IncludeFacts &facts, Graph &graph);

} // namespace incmap
