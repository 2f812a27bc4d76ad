#pragma once

#include "graph/filegraph.h"

namespace incmap {

struct Filter
{
    int depth = 0; ///< Steps from the root; 0 for no limit.
    bool hideUnlinked = false;
    /// Words or wildcards, parted by spaces or commas; a box whose path holds one is hidden.
    QString pattern;

    bool isActive() const { return depth > 0 || hideUnlinked || !pattern.trimmed().isEmpty(); }
    bool operator==(const Filter &) const = default;
};

/// Which nodes the filter lets through. The root always passes.
std::vector<bool> passing(const FileGraph &graph, const Filter &filter);

/// A node with its children, and its parents with their chains from the root.
std::vector<bool> neighbourhoodOf(const FileGraph &graph, int node);

/// The given nodes, with their chains from the root.
std::vector<bool> withChains(const FileGraph &graph, const std::vector<int> &nodes);

/// A chain between two shown nodes that passes only through hidden ones.
struct Bridge
{
    int parent = 0;
    int child = 0;
    int through = 0; ///< The first hidden node on it.
    bool certain = false;
};

/// The bridges that no shown edge makes needless.
std::vector<Bridge> bridgesOver(const FileGraph &graph, const std::vector<bool> &shown);

} // namespace incmap
