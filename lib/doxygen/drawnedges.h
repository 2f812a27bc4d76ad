#pragma once

#include "doxygen/beliefs.h"
#include "doxygen/catalog.h"

namespace incmap {

/// Takes the includes that a graph's edge areas or picture show, for files whose list is not known
/// yet. Does nothing with a graph whose edges are not drawn.
void learnFromGraph(const FileGraph &graph, Catalog &catalog, IncludeBeliefs &beliefs);

} // namespace incmap
