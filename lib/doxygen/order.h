#pragma once

#include "doxygen/beliefs.h"

namespace incmap {

/// Gives a graph with no drawn edges the includes that `beliefs` holds between its boxes, and a
/// parent for each other box from the order of the areas. Beliefs that the map contradicts belong
/// to another release, and are not used. `graph` holds the boxes of `topology`.
void applyOrder(const MapTopology &topology, const IncludeBeliefs &beliefs, FileGraph &graph);

/// Marks the boxes of which `beliefs` knows more linked children than the graph has edges for.
void markTruncated(const IncludeBeliefs &beliefs, FileGraph &graph);

} // namespace incmap
