#pragma once

#include "analysis/blame.h"
#include "analysis/subgraph.h"
#include "base/progress.h"

namespace incmap {

/// One file's graph with less to draw: boxes that play one part are stacked, and arrows that say
/// nothing new are left out.
struct Structure
{
    /// What takes one place in the picture.
    struct Group
    {
        /// Several are a stack, which is named after the first.
        std::vector<int> nodes;
        /// That of all its nodes.
        Mark mark = Mark::None;
    };

    /// Runs from the root outward, for one edge or for several that look alike.
    struct Arrow
    {
        int from = 0;
        int to = 0;
        MarkedGraph::EdgeInfo info;
        bool isBridge = false;
        /// It leads back toward the root, as one arrow of each cycle must.
        bool leadsBack = false;

        /// Equal for arrows that look alike.
        int style() const;
    };

    std::vector<Group> groups;
    /// The outside and unnamed headers that have no arrows, changed ones first.
    std::vector<int> strip;
    std::vector<Arrow> arrows;
    /// By node; -1 if it is hidden or in the strip.
    std::vector<int> groupOf;
    /// By edge; -1 if no arrow stands for it.
    std::vector<int> arrowOf;
    /// The includes between the boxes of `groups`.
    int includeCount = 0;
};

struct StructureInput
{
    const MarkedGraph &marked;
    std::vector<bool> shown;
    std::vector<Bridge> bridges = {};
    std::vector<Blame> blames = {};
    /// A node that keeps a box of its own and all its arrows, or -1.
    int centre = -1;
    /// By node, or empty: only those with equal values share a stack.
    std::vector<std::size_t> kinds = {};
    /// By node, or empty: the groups are given, by any numbers, and -1 is the strip.
    std::vector<int> groups = {};
};

/// A small graph keeps every box and arrow. An edit is never left out.
Structure structureOf(const StructureInput &input, const Progress &progress = {});

} // namespace incmap
