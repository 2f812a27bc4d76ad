#pragma once

#include "catalog/catalog.h"
#include "recovery/facts.h"

namespace incmap {

/// Takes the includes that a graph's edge areas or picture show, for files whose list is not known
/// yet. Does nothing with a graph whose edges are not drawn.
void learnFromGraph(const Graph &graph, Catalog &catalog, IncludeFacts &facts);

} // namespace incmap
