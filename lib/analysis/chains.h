#pragma once

#include "analysis/digraph.h"

namespace incmap {

/// Edge indexes, from the root outward.
using Chain = std::vector<int>;

/// The shortest chains from the root. Of two that are equally short, a certain edge wins.
class Chains
{
public:
    /// No chain passes through `avoid`, nor along an edge that `unusable` marks.
    explicit Chains(const FileGraph &graph, int avoid = -1, const std::vector<bool> &unusable = {});

    /// -1 for a node that no chain reaches.
    int depth(int node) const { return m_depths[node]; }
    /// The last edge of the node's chain; -1 for the root and for nodes out of reach.
    int edgeInto(int node) const { return m_edges[node]; }
    Chain to(int node) const;

private:
    std::vector<int> m_depths;
    std::vector<int> m_edges;
    std::vector<int> m_parents;
};

/// Why a graph holds a node.
struct Reasons
{
    bool isReached = false;
    Chain shortest;
    /// The shortest chain through each other parent, shortest first. At most `mostOthers`.
    std::vector<Chain> others;
    int otherCount = 0;
    /// No edge is missing or guessed, so there is no shorter chain and no other way in.
    bool exact = false;

    static constexpr int mostOthers = 200;
};

/// How many boxes the root would no longer reach if nothing included `node`, itself among them.
int countLostWithout(const FileGraph &graph, int node, const std::vector<bool> &unusable);

Reasons reasonsFor(const FileGraph &graph, int node, const std::vector<bool> &unusable = {});

} // namespace incmap
