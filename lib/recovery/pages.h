#pragma once

#include "catalog/filepages.h"
#include "recovery/facts.h"

namespace incmap {

/// Turns the pages' #include lists into facts. `outlineOf` gives a graph that was read, or null.
void learnFromPages(const std::vector<FilePage> &pages,
                    const std::function<const Outline *(int graph)> &outlineOf, Catalog &catalog,
                    IncludeFacts &facts);

/// Sizes the facts to the catalog.
void coverFiles(const Catalog &catalog, IncludeFacts &facts);

/// Repeats Doxygen's construction of an include graph from the pages' lists. If that gives this
/// very map, the graph gets every edge, the names of its unlinked boxes and its truncation marks.
bool replayPages(const Catalog &catalog, const IncludeFacts &facts, Graph &graph);

} // namespace incmap
