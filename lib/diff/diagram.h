#pragma once

#include "diff/graphdiff.h"

namespace incmap {

enum class Mark : unsigned char { None, Added, Removed, Rewired, CutOff };

/// What a canvas shows: one graph, or two versions of one merged, with what changed marked.
struct Diagram
{
    struct NodeInfo
    {
        Mark mark = Mark::None;
        bool certain = true;
        /// The node in each side's own graph, or -1. A plain graph is the After side.
        BothSides<int> origin{-1, -1};
        bool moved = false;
    };
    struct EdgeInfo
    {
        Mark mark = Mark::None;
        bool certain = true;
        /// Whether each side has it.
        BothSides<bool> on{false, true};
    };

    /// The nodes of After, then those that only Before has. Files are those of the side that the
    /// node comes from.
    Graph graph;
    std::vector<NodeInfo> nodes;
    std::vector<EdgeInfo> edges;
    std::vector<QString> labels; ///< Short names; null for an unnamed box.

    /// The latest side that has the node.
    Side sideOf(int node) const { return nodes[node].origin[After] >= 0 ? After : Before; }
    bool isOnBothSides(int node) const
    {
        return nodes[node].origin[Before] >= 0 && nodes[node].origin[After] >= 0;
    }
    /// The order in which boxes are listed: by label in any case, unnamed ones last.
    bool listsBefore(int node, int other) const;
    /// The edges that a side does not have, as Chains and Cuts take them.
    std::vector<bool> edgesMissingOn(Side side) const;
};

Diagram plainDiagram(Graph graph);
Diagram mergedDiagram(const Graph &before, const Graph &after, const GraphDiff &diff);

} // namespace incmap
