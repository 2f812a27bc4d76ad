#pragma once

#include "diff/boxmatch.h"
#include "diff/releasepair.h"

namespace incmap {

/// What differs between two versions of one graph. What comes in pairs is by the side that has
/// it: Before holds what was removed, After what was added.
struct GraphDiff
{
    struct BoxChange
    {
        int node = 0;
        bool certain = false;
    };
    struct EdgeChange
    {
        int edge = 0;
        bool certain = false;
        /// The #include itself came or went, and not just a box that it belongs to.
        bool isCause = false;
    };
    /// A box on both sides that lost one includer or gained one, or both.
    struct Rewiring
    {
        int box = 0;     ///< A node of After.
        int lost = -1;   ///< A node of Before.
        int gained = -1; ///< A node of After.
        bool certain = false;
    };

    BoxMatch match;
    BothSides<std::vector<BoxChange>> boxes;
    /// Boxes that the other side may have too, but does not show.
    BothSides<std::vector<int>> cutOff;
    BothSides<std::vector<EdgeChange>> edges;
    std::vector<Rewiring> rewired;
    /// Boxes on both sides, and those of them that moved and did nothing else.
    int common = 0;
    int moved = 0;

    bool hasChanges() const
    {
        return !boxes[Before].empty() || !boxes[After].empty() || !rewired.empty();
    }
};

GraphDiff compareGraphs(const Graph &before, const Graph &after, const ReleasePair &pair);

/// The same, except that where an index in `graphs` is -1 that side has no graph, and every box of
/// the other is listed.
GraphDiff compareOrList(const Graph &before, const Graph &after, const BothSides<int> &graphs,
                        const ReleasePair &pair);

} // namespace incmap
