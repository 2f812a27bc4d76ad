#pragma once

#include "analysis/dominators.h"
#include "analysis/weighedgraph.h"

namespace incmap {

/// The weight that some roots would no longer reach without each edge and each vertex.
struct Savings
{
    std::vector<qint64> ofEdges;
    std::vector<qint64> ofFiles;
    /// By vertex, the other roots that reach it.
    std::vector<int> rebuilds;
    /// Without the roots' own weights.
    qint64 total = 0;

    /// For no root.
    explicit Savings(const WeighedGraph &graph);
    Savings(const WeighedGraph &graph, int root);

    void add(const std::vector<Dominators::Entry> &tree, const std::vector<qint64> &weights);
    void add(const Savings &other);
};

Savings savingsOf(const WeighedGraph &graph, std::vector<int> roots, Progress &progress);

} // namespace incmap
