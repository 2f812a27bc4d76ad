#pragma once

#include "recovery/facts.h"

namespace incmap {

/// Gives a graph with no drawn edges the includes that `facts` holds between its boxes, and a
/// parent for each other box from the order of the areas. Facts that the map contradicts belong
/// to another release, and are not used. `graph` holds the boxes of `outline`.
void applyOrder(const Outline &outline, const IncludeFacts &facts, Graph &graph);

/// Proves includes, and their absence, from the order of many maps together. Each outline is the
/// own graph of its root.
void learnFromOrder(const std::vector<const Outline *> &outlines, IncludeFacts &facts);

} // namespace incmap
