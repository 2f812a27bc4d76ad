#pragma once

#include "recovery/facts.h"

namespace incmap {

/// Gives a graph with no drawn edges the includes that `facts` holds between its boxes, and a
/// parent for each other box from the order of the areas. Facts that the map contradicts belong
/// to another release, and are not used. `graph` holds the boxes of `outline`.
void applyOrder(const Outline &outline, const IncludeFacts &facts, Graph &graph);

/// Marks the boxes of which `facts` knows more linked children than the graph has edges for.
void markTruncated(const IncludeFacts &facts, Graph &graph);

} // namespace incmap
