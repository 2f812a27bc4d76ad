#pragma once

#include "analysis/digraph.h"
#include "graph/sides.h"

namespace incmap {

enum class Mark : unsigned char {
    None,
    Added,
    Removed,
    Edited, ///< Its own includes changed.
    CutOff, ///< The other side is truncated, and may have it too.
};

constexpr bool showsChange(Mark mark)
{
    return mark != Mark::None && mark != Mark::CutOff;
}

/// What the side alone has was removed from Before, or added in After.
constexpr Mark markOfOnly(Side side)
{
    return side == After ? Mark::Added : Mark::Removed;
}

/// What a canvas shows: one graph, or two versions of one merged, with what changed marked.
struct MarkedGraph
{
    struct NodeInfo
    {
        Mark mark = Mark::None;
        bool certain = true;
        /// The node in each side's own graph, or -1. A graph that is not compared is After.
        BothSides<int> origin{-1, -1};
        bool moved = false;
        /// Its link leads to a page that the docs lack.
        bool deadLink = false;
        /// A violation of the project's rules starts at its file.
        bool breaksRule = false;
    };

    struct EdgeInfo
    {
        Mark mark = Mark::None;
        bool certain = true;
        /// Whether each side has it.
        BothSides<bool> on{false, true};
        /// Its #include line came or went. Other marked edges only came or went with their boxes.
        bool isEdit = false;
        /// It is an edit, or on the shortest way to a box that came or went.
        bool explainsChange = false;
        bool breaksRule = false;
        /// It is one of includesThatBreak() for its cycle. Never set in a comparison.
        bool closesCycle = false;
    };

    /// The nodes of After, then those that only Before has. Files are those of the side that the
    /// node comes from.
    FileGraph graph;
    std::vector<NodeInfo> nodes;
    std::vector<EdgeInfo> edges;
    std::vector<QString> labels; ///< Short names; null for an unnamed box.
    Digraph children;
    Digraph parents;
    bool isComparison = false;

    /// The latest side that has the node.
    Side sideOf(int node) const { return nodes[node].origin[After] >= 0 ? After : Before; }
    bool isOnBothSides(int node) const
    {
        return nodes[node].origin[Before] >= 0 && nodes[node].origin[After] >= 0;
    }
    /// It is an outside or unnamed header, and leads nowhere.
    bool isOutside(int node) const;
    /// The order in which boxes are listed: by label in any case, unnamed ones last.
    bool listsBefore(int node, int other) const;
    /// The edges that a side does not have, as Chains and Cuts take them.
    std::vector<bool> edgesMissingOn(Side side) const;
    int deadLinkCount() const;

    /// Makes the labels and the adjacency lists anew, after a change to `graph`.
    void index();
};

MarkedGraph unmarkedGraph(FileGraph graph);

} // namespace incmap
