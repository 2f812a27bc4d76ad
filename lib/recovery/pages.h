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

} // namespace incmap
