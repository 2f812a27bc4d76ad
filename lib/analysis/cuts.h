#pragma once

#include "graph/filegraph.h"

namespace incmap {

/// What drops out of a graph when one edge is cut: the nodes that the edge dominates.
class Cuts
{
public:
    Cuts() = default;
    /// Edges that `unusable` marks are taken to be cut already.
    explicit Cuts(const FileGraph &graph, const std::vector<bool> &unusable = {});

    int count(int edge) const { return m_counts[edge]; }
    std::vector<int> dropped(int edge) const;
    /// The edges whose cut drops anything, most first.
    std::vector<int> ranked() const;

private:
    std::vector<int> m_counts;
    std::vector<int> m_starts;   ///< By edge: where its nodes begin in m_preorder.
    std::vector<int> m_preorder; ///< The dominator tree, so that each subtree is one range.
};

} // namespace incmap
