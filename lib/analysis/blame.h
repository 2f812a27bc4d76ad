#pragma once

#include "analysis/markedgraph.h"

namespace incmap {

/// A changed include of a box that both sides have, with the boxes that came or went behind it.
struct Blame
{
    int edge = 0;
    Mark mark = Mark::Added;
    std::vector<int> nodes;
    /// How many of them the graph has no other way to, so that undoing this change alone undoes
    /// them.
    int sole = 0;
    /// The include and the boxes are proved, and no edge of the graph is missing.
    bool certain = false;
};

/// By `sole`, then by their boxes, most first.
std::vector<Blame> blamesOf(const MarkedGraph &marked);

} // namespace incmap
