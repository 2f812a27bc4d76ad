#pragma once

#include "analysis/digraph.h"

namespace incmap {

/// For each vertex its place in an order in which the edges that point backward weigh little. Only
/// edges on cycles do. The order is the best there is for tangles of up to 14 vertices, and for
/// larger ones the best that a local search finds. Among equal orders, lower numbers come first.
/// Without `weights`, each edge weighs 1.
std::vector<int> placesAlongEdges(int size, const Digraph::Pairs &edges,
                                  const std::vector<int> &weights = {});

/// For each edge, whether a longer path of `trusted` edges leads the same way. Every edge must lead
/// to a later one of `places`. Once cancelled, the answer means nothing.
std::vector<bool> impliedEdges(const std::vector<int> &places, const Digraph::Pairs &edges,
                               const std::vector<bool> &trusted, const Progress &progress);

} // namespace incmap
